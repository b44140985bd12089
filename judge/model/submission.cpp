#include "judge/model/submission.hpp"

#include "judge/support/files.hpp"

namespace kata {

const SourceFile* Submission::file(std::string_view path) const {
  const std::string normal = fs::path(path).lexically_normal();
  for (const SourceFile& own : files) {
    if (own.name == normal && !own.shownName.empty()) return &own;
  }
  return nullptr;
}

Place Submission::placeOf(std::string_view path, int line, int column) const {
  const SourceFile* found = file(path);
  if (found == nullptr) return {};
  std::string_view text = found->text;
  int at = 1;
  for (; at < line && contains(text, "\n"); ++at) text.remove_prefix(text.find('\n') + 1);
  return {found->shownName, line, at == line ? firstLineOf(text) : "", column};
}

}  // namespace kata
