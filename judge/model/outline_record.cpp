// Reads what a parser wrote. Each line is a word and its fields, separated by tabs:
//
//   declaration KIND NAME SPAN SCOPE TYPE FLAGS      token KIND SPAN DECLARATION NORMAL_FORM
//   node KIND ROLE SPAN PARENT DECLARATION TYPE      operator KIND SPAN                (of the last node)
//   function NAME OWNER SPAN TYPE FLAGS              parameter NAME DECLARATION TYPE   (of the last function)
//   layout TEXT   (of the last declaration)          result LAYOUT                     (of the last function)
//   uses FILE                                        error OFFSET MESSAGE
//
// A function follows its node. A span is two byte offsets. A type is its text, a scalar (or nothing) and a
// depth. An index refers to an earlier line of its sort, or is -1. Flags are words in one field.
#include <algorithm>

#include "judge/model/outline.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// Each list is in the order of its enum.
struct RecordWords {
  Words declarations = splitWords("Variable Parameter Field Function Type Macro Other");
  Words tokens = splitWords("Name Keyword Number Text Symbol Comment Directive");
  Words nodes = splitWords(
      "File Namespace Class Function Variable Block Declare Evaluate If While DoWhile For ForEach Switch "
      "Case Return Break Continue Throw Try Empty OtherStatement Name Member Number Text Boolean Null Unary "
      "Binary Assign Conditional Call Index List Cast Lambda Group Macro OtherExpression");
  Words roles =
      splitWords("None Parameter Start Condition Step Body Otherwise Target Value Object Callee Argument");
  Words operators = splitWords(
      "Assign Add Subtract Multiply Divide FloorDivide Remainder Power ShiftLeft ShiftRight BitAnd BitOr "
      "BitXor BitNot And Or Not Equal NotEqual Less LessOrEqual Greater GreaterOrEqual Is IsNot In NotIn "
      "Plus Negate Increment Decrement AddressOf Dereference Other");
  Words scalars = splitWords("void bool char int long ulong double string");
};

// A parser reads a user's file, so nothing that it wrote is taken on trust.
class OutlineReader {
 public:
  explicit OutlineReader(std::string_view text) : text_(text) {
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
      if (text[offset] == '\n') lineStarts_.push_back(offset + 1);
    }
  }

  Outline read(std::string_view record) && {
    for (const std::string_view line : split(record, '\n')) readLine(line);
    require(!outline_.nodes.empty());
    for (OutlineFunction& function : outline_.functions) {
      const Node* body = outline_.childOf(outline_.nodes[function.node], Role::Body);
      require(body != nullptr);
      function.body = static_cast<int>(body - outline_.nodes.data());
    }
    return std::move(outline_);
  }

 private:
  void readLine(std::string_view line) {
    line_ = line;
    rest_ = line;
    const std::string sort = field();
    if (sort == "token") return readToken();
    if (sort == "node") return readNode();
    if (sort == "operator") return readOperator();
    if (sort == "declaration") return readDeclaration();
    if (sort == "function") return readFunction();
    if (sort == "parameter") return readParameter();
    if (sort == "layout") return readLayout();
    if (sort == "result") return readResultLayout();
    if (sort == "uses") return outline_.usedFiles.push_back(field());
    require(sort == "error");
    outline_.errors.push_back({position(), field()});
  }

  void readDeclaration() {
    Declaration declaration{.kind = choice<DeclarationKind>(words_.declarations),
                            .name = field(),
                            .span = span(),
                            .scope = span(),
                            .type = type()};
    const Words flags = splitWords(field());
    declaration.isInOtherFile = isAmong("elsewhere", flags);
    declaration.isConstant = isAmong("constant", flags);
    declaration.isReference = isAmong("reference", flags);
    outline_.declarations.push_back(std::move(declaration));
  }

  void readLayout() {
    require(!outline_.declarations.empty());
    outline_.declarations.back().type.layout = field();
  }

  void readResultLayout() {
    require(!outline_.functions.empty());
    outline_.functions.back().result.layout = field();
  }

  void readToken() {
    Token token{.kind = choice<TokenKind>(words_.tokens),
                .span = span(),
                .declaration = index(outline_.declarations.size()),
                .normalForm = field()};
    token.text = token.span.in(text_);
    require(outline_.tokens.empty() || outline_.tokens.back().span.end.offset <= token.span.begin.offset);
    outline_.tokens.push_back(std::move(token));
  }

  void readNode() {
    std::vector<Node>& nodes = outline_.nodes;
    Node node{.kind = choice<NodeKind>(words_.nodes),
              .role = choice<Role>(words_.roles),
              .span = span(),
              .parent = index(nodes.size()),
              .declaration = index(outline_.declarations.size()),
              .type = type()};
    require(nodes.empty() == (node.parent == kNoIndex));
    if (node.parent != kNoIndex) {
      Node& parent = nodes[node.parent];
      const Position free =
          parent.children.empty() ? parent.span.begin : nodes[parent.children.back()].span.end;
      require(free.offset <= node.span.begin.offset && node.span.end.offset <= parent.span.end.offset);
      parent.children.push_back(static_cast<int>(nodes.size()));
    }
    nodes.push_back(std::move(node));
  }

  void readOperator() {
    require(!outline_.nodes.empty());
    outline_.nodes.back().operators.push_back({choice<Operator>(words_.operators), span()});
  }

  void readFunction() {
    require(!outline_.nodes.empty());
    OutlineFunction function;
    function.name = field();
    function.owner = field();
    function.nameSpan = span();
    function.result = type();
    const Words flags = splitWords(field());
    function.isPublic = !isAmong("private", flags);
    function.isConstexpr = isAmong("constexpr", flags);
    function.isTemplate = isAmong("template", flags);
    function.isLambda = outline_.nodes.back().kind == NodeKind::Lambda;
    function.span = outline_.nodes.back().span;
    function.node = static_cast<int>(outline_.nodes.size() - 1);
    outline_.functions.push_back(std::move(function));
  }

  void readParameter() {
    require(!outline_.functions.empty());
    OutlineParameter parameter;
    parameter.name = field();
    parameter.declaration = index(outline_.declarations.size());
    parameter.type = type();
    outline_.functions.back().parameters.push_back(std::move(parameter));
  }

  void require(bool holds) const {
    if (!holds)
      throw JudgeError("the parser's record is damaged at '" + printableLine(shortened(line_, 80)) + "'");
  }

  std::string field() { return std::string(takeUpTo('\t', rest_)); }

  int numberBelow(std::size_t limit) {
    const int number = parseCount(field()).value_or(-1);
    require(number >= 0 && static_cast<std::size_t>(number) < limit);
    return number;
  }

  int index(std::size_t count) {
    if (!rest_.starts_with("-1\t")) return numberBelow(count);
    field();
    return kNoIndex;
  }

  template <class Enum>
  Enum choice(const Words& names) {
    const auto found = std::find(names.begin(), names.end(), field());
    require(found != names.end());
    return static_cast<Enum>(found - names.begin());
  }

  Position position() {
    const std::size_t offset = numberBelow(text_.size() + 1);
    const auto line = std::upper_bound(lineStarts_.begin(), lineStarts_.end(), offset) - lineStarts_.begin();
    return {offset, static_cast<int>(line), static_cast<int>(offset - lineStarts_[line - 1] + 1)};
  }

  Span span() {
    const Span found{position(), position()};
    require(found.begin.offset <= found.end.offset);
    return found;
  }

  OutlineType type() {
    OutlineType found{field()};
    if (rest_.starts_with('\t')) {
      field();
      field();
    } else {
      found.model = Type{choice<Scalar>(words_.scalars), numberBelow(kDeepestArray + 1)};
    }
    return found;
  }

  const RecordWords words_;
  std::string_view text_;
  std::vector<std::size_t> lineStarts_{0};
  std::string_view line_;
  std::string_view rest_;
  Outline outline_;
};

}  // namespace

Outline readOutline(std::string_view record, std::string_view text) {
  return OutlineReader(text).read(record);
}

}  // namespace kata
