#include <algorithm>

#include "judge/language/native/includes.hpp"

namespace kata {
namespace {

std::size_t lengthOfLiteral(std::string_view text) {
  std::size_t at = 1;
  for (; at < text.size() && text[at] != text[0] && text[at] != '\n'; ++at) at += text[at] == '\\' ? 1 : 0;
  return std::min(at + 1, text.size());
}

}  // namespace

std::string withoutComments(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    std::size_t length = text[0] == '"' || text[0] == '\'' ? lengthOfLiteral(text) : 1;
    if (text.starts_with("//") || text.starts_with("/*")) {
      const auto end = text.find(text[1] == '/' ? "\n" : "*/", 2);
      length = end == std::string_view::npos ? text.size() : text[1] == '/' ? end : end + 2;
      code.append(" ").append(std::count(text.begin(), text.begin() + length, '\n'), '\n');
    } else {
      code += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return code;
}

}  // namespace kata
