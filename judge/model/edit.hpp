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

struct Edit {
  EditKind kind = EditKind::Operator;
  std::vector<Replacement> replacements{};  // They do not overlap. With none, the file stays as it is.
};

using Edits = std::vector<Edit>;

std::string edited(std::string_view text, const Edit& edit);

// The whole lines from an edit's first change to its last, without the first one's indentation.
struct EditedLines {
  int line = 1;
  std::string before{};
  std::string after{};
};

EditedLines linesOf(std::string_view text, const Edit& edit);

}  // namespace kata
