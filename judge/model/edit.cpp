#include "judge/model/edit.hpp"

#include <algorithm>

namespace kata {

std::string_view codeOf(EditKind kind) {
  static const Words kCodes = splitWords(
      "operator constant off-by-one variable function swap condition-added condition-dropped "
      "condition-negated jump statement-removed statement-moved statement-mirrored queue-end reference undo "
      "brackets check-order comparison term size type conversion first-value scope lifetime shared-row "
      "loop-bound "
      "heap-order order "
      "branch jump-added result mark statement-added");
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

EditedLines wholeLinesOf(std::string_view text, const Edit& edit) {
  const auto [first, last] = std::minmax_element(edit.replacements.begin(), edit.replacements.end());
  const std::string_view above = text.substr(0, first->begin);
  const std::size_t begin = above.rfind('\n') + 1;  // 0 on the first line.
  const std::size_t end = std::min(text.find('\n', last->end), text.size());
  const std::string changed = edited(text, edit);
  const std::size_t changedEnd = changed.size() - (text.size() - end);
  return {.line = 1 + static_cast<int>(std::count(above.begin(), above.end(), '\n')),
          .before = std::string(text.substr(begin, end - begin)),
          .after = changed.substr(begin, changedEnd - begin)};
}

EditedLines linesOf(std::string_view text, const Edit& edit) {
  const EditedLines whole = wholeLinesOf(text, edit);
  return {whole.line, std::string(trim(whole.before)), std::string(trim(whole.after))};
}

}  // namespace kata
