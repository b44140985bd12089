#include "judge/language/native/instrument.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/language/native/watched_variables.hpp"
#include "judge/model/edit.hpp"

namespace kata {
namespace {

// The sizes of the arrays in its layout that vary, from the outside.
Words varyingSizesOf(const Declaration& variable) {
  Words sizes;
  std::string part = variable.name;
  for (const std::string& word : splitWords(variable.type.layout)) {
    if (word == "varying") sizes.push_back("sizeof " + part);
    if (isOneOf(word, {"varying", "array", "pointer"})) {
      part += "[0]";
    } else if (!isDigits(word)) {
      break;
    }
  }
  return sizes;
}

// No template can take an array whose size varies, so in C++ too that is read by its layout or its items.
std::string sightOf(const Declaration& variable) {
  constexpr std::size_t kMostSizes = 3;
  const std::string& layout = variable.type.layout;
  Words sizes = varyingSizesOf(variable);
  if (sizes.empty()) return fmt::format("KATA_SEE({}, \"{}\") ", variable.name, layout);
  if (layout == "varying opaque") return fmt::format("KATA_SEE_ITEMS({}, \"{}\") ", variable.name, layout);
  sizes.resize(kMostSizes, "0");
  return fmt::format("KATA_SEE_SIZED({}, \"{}\", {}) ", variable.name, layout, join(sizes, ", "));
}

std::string plainNameOf(const OutlineFunction& function) {
  if (function.name.empty()) return "lambda";
  // The constructor of a template has that one's parameters in its name.
  return function.name.starts_with("operator") ? function.name
                                               : function.name.substr(0, function.name.find('<'));
}

// Several insertions at one place stay in the order in which they were made.
using Insertions = std::map<std::size_t, std::string>;

class FunctionInstrumenter {
 public:
  FunctionInstrumenter(const SourceFile& file, const Outline& outline, const OutlineFunction& function,
                       Instrumenting how, Insertions& insertions)
      : file_(file),
        outline_(outline),
        function_(function),
        seesResults_(how == Instrumenting::Full),
        variables_(outline, function, how == Instrumenting::Full),
        insertions_(insertions) {}

  void run() {
    const Node& body = outline_.nodes[function_.body];
    Words parameters;
    for (const OutlineParameter& parameter : function_.parameters) parameters.push_back(parameter.name);
    const std::size_t start = body.span.begin.offset + 1;
    insertions_[start] += fmt::format(R"( KATA_CALL("{}", "{}", "{}") {}; )", inHexadecimal(file_.name),
                                      replaceAll(plainNameOf(function_), "\"", "'"), join(parameters, "\\t"),
                                      step(function_.nameSpan.begin.line, start));
    visitChildren(body);
    const std::size_t end = body.span.end.offset - 1;
    insertions_[end] += " " + step(body.span.end.line, end, "KATA_LAST_STEP") + "; ";
  }

 private:
  std::string step(int line, std::size_t offset, std::string_view macro = "KATA_STEP") const {
    std::string text = fmt::format("{}({}, ", macro, line);
    for (const Declaration* variable : variables_.at(offset)) text += sightOf(*variable);
    return text + ")";
  }

  const Token& firstTokenOf(const Node& node) const { return *outline_.tokenFrom(node.span.begin.offset); }

  // Where only one statement may stand, `if (...); else` needs no closing brace, and takes no later `else`.
  void runBefore(const Node& statement, const std::string& expression) {
    const NodeKind around = outline_.nodes[statement.parent].kind;
    const bool isInList =
        around == NodeKind::Block || around == NodeKind::Case || around == NodeKind::OtherStatement;
    insertions_[statement.span.begin.offset] +=
        isInList ? " " + expression + "; " : " if (" + expression + ", 0); else ";
  }

  void stepBefore(const Node& statement) {
    runBefore(statement, step(statement.span.begin.line, statement.span.begin.offset));
  }

  // Expressions have no steps. A function inside one is instrumented by itself.
  void visitChildren(const Node& node) {
    for (const int index : node.children) {
      const Node& child = outline_.nodes[index];
      const bool isInHead =
          node.kind != NodeKind::Block && child.role != Role::Body && child.role != Role::Otherwise;
      const bool isHandler = node.kind == NodeKind::Try || child.kind == NodeKind::Block;
      if (child.isStatement() && (!isInHead || isHandler)) visit(child);
    }
  }

  void visit(const Node& statement) {
    using enum NodeKind;
    const NodeKind kind = statement.kind;
    const bool doesNothing = kind == Block || kind == Case || kind == Try || kind == Empty ||
                             (kind == OtherStatement && firstTokenOf(statement).text != "goto");
    if (statement.isLoop()) return visitLoop(statement);
    if (!doesNothing) stepBefore(statement);
    if (kind == Return && seesResults_) seeResult(statement);
    if (kind != Declare) visitChildren(statement);
  }

  // Its head has a step in each turn: at its condition, or else as its body begins.
  void visitLoop(const Node& loop) {
    const Node* condition = outline_.childOf(loop, Role::Condition);
    const Node* body = outline_.childOf(loop, Role::Body);
    const bool isWrittenOut = firstTokenOf(loop).kind == TokenKind::Keyword;  // And not by a macro.
    if (isWrittenOut && condition != nullptr && condition->isExpression()) {
      if (loop.kind == NodeKind::DoWhile) visitChildren(loop);
      const Position& at = condition->span.begin;
      insertions_[at.offset] += step(at.line, at.offset) + ", ";
      if (loop.kind != NodeKind::DoWhile) visitChildren(loop);
      return;
    }
    // A loop of this kind may have no turn at all.
    stepBefore(loop);
    if (body != nullptr) runBefore(*body, step(loop.span.begin.line, body->span.begin.offset));
    visitChildren(loop);
  }

  // Empty unless the copy can write it.
  std::string resultType() const {
    if (function_.isLambda || isDeclaredWith(outline_, function_, {"auto", "decltype"})) return "";
    const std::string text = replaceAll(function_.result.text, "(anonymous namespace)::", "");
    return containsAny(text, {"(anonymous", "(unnamed", "type-parameter"}) ? "" : text;
  }

  void seeResult(const Node& statement) {
    const Node* value = outline_.childOf(statement, Role::Value);
    const std::string type = resultType();
    if (value == nullptr || type == "void") return;
    const auto& model = function_.result.model;
    const bool isScalar = model && !model->isSequence();
    // To wrap a variable would copy it where the compiler moves it. To wrap a 0 would make it no pointer.
    const bool isVariable = value->kind == NodeKind::Name && value->declaration != kNoIndex &&
                            outline_.declarations[value->declaration].isVariable();
    const bool isLiteral = value->kind == NodeKind::Number || value->kind == NodeKind::Null;
    const std::string_view text = value->span.in(file_.text);
    if (isVariable && !isScalar && varyingSizesOf(outline_.declarations[value->declaration]).empty()) {
      const std::string& layout = outline_.declarations[value->declaration].type.layout;
      runBefore(statement, fmt::format("KATA_RESULT({}, \"{}\")", join(splitWords(text), " "), layout));
    } else if (!type.empty()) {
      wrap(*value, "KATA_RESULT_OF(" + type + ")", "KATA_RESULT_END(\"" + function_.result.layout + "\")");
    } else if (isLiteral) {
      runBefore(statement, fmt::format("KATA_RESULT({}, \"\")", text));
    } else if (value->kind != NodeKind::List) {
      wrap(*value, "KATA_ANY_RESULT", "");
    }
  }

  void wrap(const Node& value, const std::string& before, const std::string& after) {
    const bool isBraced = firstTokenOf(value).text == "{";
    insertions_[value.span.begin.offset] += " " + before + (isBraced ? " " : " (");
    insertions_[value.span.end.offset] += (isBraced ? " " : ") ") + after;
  }

  const SourceFile& file_;
  const Outline& outline_;
  const OutlineFunction& function_;
  const bool seesResults_;
  const WatchedVariables variables_;
  Insertions& insertions_;
};

bool hasBracesWrittenOut(const SourceFile& file, const Node& node) {
  const std::string_view text = node.span.in(file.text);
  return text.size() > 1 && text.starts_with('{') && text.ends_with('}');
}

bool isInsideMacro(const Outline& outline, const Node& node) {
  return node.parent != kNoIndex && (outline.nodes[node.parent].kind == NodeKind::Macro ||
                                     isInsideMacro(outline, outline.nodes[node.parent]));
}

// The compiler may take another branch of an #if than libclang did.
bool hasDirectives(const Outline& outline, const Node& node) {
  const auto isDirective = [](const Token& token) { return token.kind == TokenKind::Directive; };
  return std::any_of(outline.tokenFrom(node.span.begin.offset), outline.tokenFrom(node.span.end.offset),
                     isDirective);
}

// Such a lambda may run while the file is compiled.
bool isInConstant(const Outline& outline, const Node& node) {
  if (node.parent == kNoIndex) return false;
  if (node.kind != NodeKind::Declare || node.children.empty())
    return isInConstant(outline, outline.nodes[node.parent]);
  const auto isConstexpr = [](const Token& token) { return isOneOf(token.text, {"constexpr", "constinit"}); };
  const std::size_t firstName = outline.nodes[node.children[0]].span.begin.offset;
  return std::any_of(outline.tokenFrom(node.span.begin.offset), outline.tokenFrom(firstName), isConstexpr) ||
         isInConstant(outline, outline.nodes[node.parent]);
}

// A member function that writes the fields. A union, and a struct that is merged into another, can have none.
void addFieldWriter(const SourceFile& file, const Outline& outline, const Node& type,
                    Insertions& insertions) {
  const auto first = outline.tokenFrom(type.span.begin.offset);
  const auto next = outline.tokenFrom(type.span.end.offset);
  if (!type.span.in(file.text).ends_with('}') || first->text == "union" || next == outline.tokens.end())
    return;
  if (first[1].text == "{" && next->text == ";") return;
  Words fields;
  for (const Declaration& field : outline.declarations) {
    if (field.kind == DeclarationKind::Field && !field.isInOtherFile && field.scope.end == type.span.end)
      fields.push_back("KATA_FIELD(" + field.name + ")");
  }
  if (fields.empty()) return;
  insertions[type.span.end.offset - 1] +=
      fmt::format(" KATA_FIELDS({}, {}) ", fields.size(), join(fields, " "));
}

}  // namespace

Instrumented instrumented(const SourceFile& file, const Outline& outline, Instrumenting how) {
  Instrumented copy;
  Insertions insertions;
  for (const OutlineFunction& function : outline.functions) {
    const Node& body = outline.nodes[function.body];
    const bool isForCompiler = function.isConstexpr || isInConstant(outline, body);
    const bool isRisky = how == Instrumenting::Cautious && hasDirectives(outline, body);
    if (isForCompiler || isRisky || !hasBracesWrittenOut(file, body) || isInsideMacro(outline, body)) {
      appendIfNew(copy.skippedFunctions, plainNameOf(function));
    } else {
      FunctionInstrumenter(file, outline, function, how, insertions).run();
    }
  }
  for (const Node& node : outline.nodes) {
    if (node.kind == NodeKind::Class && how == Instrumenting::Full)
      addFieldWriter(file, outline, node, insertions);
  }
  Edit edit;
  for (auto& [offset, text] : insertions) edit.replacements.push_back(inserting(offset, std::move(text)));
  copy.text = "#include \"kata/recorder.h\"\n#line 1\n" + edited(file.text, edit);
  return copy;
}

}  // namespace kata
