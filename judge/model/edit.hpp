// One small change to a file's text. docs/edits.md lists the kinds.
#pragma once

#include "judge/model/outline.hpp"

namespace kata {

enum class EditKind {
  Operator,
  Constant,
  OffByOne,
  Variable,
  Function,
  Swap,
  ConditionAdded,
  ConditionDropped,
  ConditionNegated,
  Jump,
  StatementRemoved,
  StatementMoved,
  StatementMirrored,
  QueueEnd,
  Reference,
  Undo,
  // These only take a mistake back, so only the search for a repair makes them.
  Brackets,
  CheckOrder,
  Comparison,
  Term,
  Size,
  Type,
  Conversion,
  FirstValue,
  Scope,
  Lifetime,
  SharedRow,
  LoopBound,
  HeapOrder,
  Order,
  Branch,
  JumpAdded,
  Result,
  Mark,
  StatementAdded,
};

// In JSON, such as "off-by-one".
std::string_view codeOf(EditKind kind);

struct Replacement {
  std::size_t begin = 0;  // In bytes.
  std::size_t end = 0;
  std::string text{};

  bool operator==(const Replacement&) const = default;
  // In the order of the text. An insertion comes before a replacement that starts at the same place.
  bool operator<(const Replacement& other) const {
    return std::pair(begin, end) < std::pair(other.begin, other.end);
  }
};

inline Replacement replacing(const Span& span, std::string text) {
  return {span.begin.offset, span.end.offset, std::move(text)};
}
inline Replacement inserting(std::size_t offset, std::string text) {
  return {offset, offset, std::move(text)};
}

using Replacements = std::vector<Replacement>;

struct Edit {
  EditKind kind = EditKind::Operator;
  Replacements replacements{};  // They do not overlap. With none, the file stays as it is.
  // As a repair: how likely it is, beside other edits of its kind. 1 is usual.
  double likelihood = 1;
  // What a message about it points to. With none, that is the expression around the first replacement.
  std::vector<Span> subjects{};
};

using Edits = std::vector<Edit>;

// The likelihood of one edit, where each of these choices gives one.
template <class Choices>
double sharedAmong(const Choices& choices, double likelihood) {
  return likelihood / static_cast<double>(std::max<std::size_t>(1, choices.size()));
}

std::string edited(std::string_view text, const Edit& edit);

// The lines from an edit's first change to its last.
struct EditedLines {
  int line = 1;
  std::string before{};
  std::string after{};
};

EditedLines wholeLinesOf(std::string_view text, const Edit& edit);
// Without the first one's indentation.
EditedLines linesOf(std::string_view text, const Edit& edit);

}  // namespace kata
