// What a language's own parser found in one file, in terms that belong to no language. See docs/outline.md.
#pragma once

#include "judge/model/signature.hpp"

namespace kata {

// The parts of an outline refer to each other by index. This is the index of nothing.
constexpr int kNoIndex = -1;

struct Position {
  std::size_t offset = 0;  // In bytes, into SourceFile::text.
  int line = 1;
  int column = 1;  // In bytes.

  bool operator==(const Position&) const = default;
};

struct Span {
  Position begin{};
  Position end{};  // Just after the last byte.

  std::size_t size() const { return end.offset - begin.offset; }
  bool holds(std::size_t offset) const { return begin.offset <= offset && offset < end.offset; }
  std::string_view in(std::string_view text) const { return text.substr(begin.offset, size()); }
  bool operator==(const Span&) const = default;
};

struct OutlineType {
  std::string text{};           // In the language's own words. Empty if it is not known.
  std::optional<Type> model{};  // What it would be in a signature, if a signature can have it.
  // Of a variable or a result: how it lies in memory, where the language's recorder must be told.
  std::string layout{};
};

enum class DeclarationKind { Variable, Parameter, Field, Function, Type, Macro, Other };

// One of the user's own names.
struct Declaration {
  DeclarationKind kind = DeclarationKind::Other;
  std::string name{};
  bool isInOtherFile = false;  // Then its spans are empty.
  Span span{};                 // Of its name, where that is first declared.
  Span scope{};                // Where the name alone reaches it, unless another declaration hides it.
  OutlineType type{};
  bool isConstant = false;
  bool isReference = false;

  bool isVariable() const {
    return kind == DeclarationKind::Variable || kind == DeclarationKind::Parameter ||
           kind == DeclarationKind::Field;
  }
};

enum class TokenKind {
  Name,
  Keyword,
  Number,
  Text,  // A string or a character, or a piece of a string that has expressions in it.
  Symbol,
  Comment,
  Directive,  // A line that only steers a preprocessor, or code that such a line turns off.
};

struct Token {
  TokenKind kind = TokenKind::Symbol;
  std::string text{};
  Span span{};
  int declaration = kNoIndex;  // None for a library's name.
  // The same for all ways to write it. Empty if it is only layout, or if the tree says all that it does.
  std::string normalForm{};
};

enum class NodeKind {
  File,
  Namespace,
  Class,
  Function,
  Variable,  // From its name to the end of its first value.
  // Statements. Each includes its closing semicolon, where the language needs one.
  Block,
  Declare,
  Evaluate,
  If,
  While,
  DoWhile,
  For,
  ForEach,
  Switch,
  Case,
  Return,
  Break,
  Continue,
  Throw,
  Try,
  Empty,
  OtherStatement,
  // Expressions.
  Name,
  Member,
  Number,
  Text,
  Boolean,
  Null,
  Unary,
  Binary,  // A chain such as `a < b < c` may be one node.
  Assign,
  Conditional,
  Call,
  Index,
  List,  // Any value that is written as its items.
  Cast,
  Lambda,
  Group,  // Brackets around an expression, where the parser keeps them.
  Macro,  // Its children are the expressions among its arguments.
  OtherExpression,
};

// What a node is to its parent. An operand, an item or a statement of a block has no role.
enum class Role {
  None,
  Parameter,
  Start,
  Condition,
  Step,
  Body,
  Otherwise,
  Target,
  Value,
  Object,
  Callee,
  Argument,
};

enum class Operator {
  Assign,
  Add,
  Subtract,
  Multiply,
  Divide,
  FloorDivide,
  Remainder,
  Power,
  ShiftLeft,
  ShiftRight,
  BitAnd,
  BitOr,
  BitXor,
  BitNot,
  And,
  Or,
  Not,
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  Is,
  IsNot,
  In,
  NotIn,
  Plus,
  Negate,
  Increment,
  Decrement,
  AddressOf,
  Dereference,
  Other,
};

struct OperatorUse {
  Operator kind = Operator::Other;  // That of `+=` is Add, in a node of the kind Assign.
  Span span{};
};

struct Node {
  NodeKind kind = NodeKind::File;
  Role role = Role::None;
  Span span{};
  int parent = kNoIndex;
  std::vector<int> children{};  // In the order of the text. They lie within it, and do not overlap.
  std::vector<OperatorUse> operators{};
  int declaration = kNoIndex;  // What it declares or names.
  OutlineType type{};          // Of an expression.

  bool isStatement() const { return kind >= NodeKind::Block && kind <= NodeKind::OtherStatement; }
  bool isExpression() const { return kind >= NodeKind::Name; }
  bool isLoop() const { return kind >= NodeKind::While && kind <= NodeKind::ForEach; }
  bool isJump() const { return kind >= NodeKind::Return && kind <= NodeKind::Continue; }
  // Whether this is its first operator.
  bool uses(Operator wanted) const { return !operators.empty() && operators[0].kind == wanted; }
};

struct OutlineParameter {
  std::string name{};
  OutlineType type{};
  int declaration = kNoIndex;
};

// One that the file defines, with a body.
struct OutlineFunction {
  std::string name{};   // A lambda has that of the variable that holds it, or none.
  std::string owner{};  // Its class, if it has one.
  bool isPublic = true;
  bool isLambda = false;
  bool isConstexpr = false;
  bool isTemplate = false;
  std::vector<OutlineParameter> parameters{};  // Without the object of a method.
  OutlineType result{};
  Span nameSpan{};  // Of a lambda, its first token.
  Span span{};
  int node = kNoIndex;
  int body = kNoIndex;
};

struct ParseError {
  Position position{};  // The start of the file, if the error is in another file.
  std::string message{};
};

struct Outline {
  std::vector<Token> tokens{};  // In the order of the text.
  std::vector<Node> nodes{};    // The first is the file. Each comes before its children.
  std::vector<Declaration> declarations{};
  std::vector<OutlineFunction> functions{};  // In the order of the text.
  Words usedFiles{};                         // The submission's other files that this one takes in.
  std::vector<ParseError> errors{};          // The tree may lack what stands at these. The tokens are whole.

  // The first that has this role, if any has.
  const Node* childOf(const Node& parent, Role role) const;
  // The first token that starts at this byte or later.
  std::vector<Token>::const_iterator tokenFrom(std::size_t offset) const;
  // The variables, parameters and fields that their names alone reach at this byte.
  std::vector<const Declaration*> variablesAt(std::size_t offset) const;
};

// From the record that a parser wrote about `text`. A record that does not fit the text is a JudgeError.
Outline readOutline(std::string_view record, std::string_view text);

}  // namespace kata
