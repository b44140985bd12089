#include "judge/model/edit.hpp"

#include <algorithm>
#include <array>

namespace kata {

std::string_view codeOf(EditKind kind) {
  constexpr std::array<std::string_view, 16> kCodes{
      "operator",           "constant",  "off-by-one",        "variable",
      "function",           "swap",      "condition-added",   "condition-dropped",
      "condition-negated",  "jump",      "statement-removed", "statement-moved",
      "statement-mirrored", "queue-end", "reference",         "undo"};
  return kCodes.at(static_cast<std::size_t>(kind));
}

std::string edited(std::string_view text, const Edit& edit) {
  std::vector<Replacement> inOrder = edit.replacements;
  std::sort(inOrder.begin(), inOrder.end());
  std::string result;
  std::size_t copied = 0;
  for (const Replacement& replacement : inOrder) {
    result += text.substr(copied, replacement.begin - copied);
    result += replacement.text;
    copied = replacement.end;
  }
  return result.append(text.substr(copied));
}

EditedLines linesOf(std::string_view text, const Edit& edit) {
  const auto [first, last] = std::minmax_element(edit.replacements.begin(), edit.replacements.end());
  const std::string_view above = text.substr(0, first->begin);
  const std::size_t begin = above.rfind('\n') + 1;  // 0 on the first line.
  const std::size_t end = std::min(text.find('\n', last->end), text.size());
  const std::string changed = edited(text, edit);
  const std::size_t changedEnd = changed.size() - (text.size() - end);
  return {.line = 1 + static_cast<int>(std::count(above.begin(), above.end(), '\n')),
          .before = std::string(trim(text.substr(begin, end - begin))),
          .after = std::string(trim(std::string_view(changed).substr(begin, changedEnd - begin)))};
}

}  // namespace kata
