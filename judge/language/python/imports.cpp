#include "judge/language/python/imports.hpp"

#include <algorithm>

#include "judge/support/files.hpp"

namespace kata {
namespace {

std::size_t lengthOfString(std::string_view text) {
  const std::string_view quote =
      text.substr(0, text.starts_with("\"\"\"") || text.starts_with("'''") ? 3 : 1);
  std::size_t at = quote.size();
  for (; at < text.size() && !text.substr(at).starts_with(quote); ++at) {
    if (text[at] == '\n' && quote.size() == 1) return at;
    if (text[at] == '\\') ++at;
  }
  return std::min(text.size(), at + quote.size());
}

// One simple statement a line, without comments, strings and brackets.
std::string simpleStatements(std::string_view text) {
  std::string code;
  for (int depth = 0; !text.empty();) {
    const char c = text[0];
    std::size_t length = 1;
    if (c == '#') {
      length = std::min(text.size(), text.find('\n'));
    } else if (c == '"' || c == '\'') {
      length = lengthOfString(text);
    } else if (text.starts_with("\\\n")) {
      length = 2;
    } else if (contains("([{", {&c, 1})) {
      ++depth;
    } else if (contains(")]}", {&c, 1})) {
      depth = std::max(0, depth - 1);
    }
    if (contains("\n;:", {&c, 1})) {
      code += depth == 0 ? '\n' : ' ';
    } else {
      code += isNamePart(c) || c == '.' || c == ',' ? c : ' ';
    }
    text.remove_prefix(length);
  }
  return code;
}

}  // namespace

Words importsIn(std::string_view text) {
  Words modules;
  const std::string code = simpleStatements(text);
  for (auto line : split(code, '\n')) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(' ')));
    std::string package;
    if (const auto at = line.find(" import ");
        line.starts_with("from ") && at != std::string_view::npos && at >= 5) {
      package = modules.emplace_back(trim(line.substr(5, at - 5)));
      if (!package.ends_with('.')) package += '.';
      line.remove_prefix(at + 1);
    }
    if (!line.starts_with("import ")) continue;
    for (const auto item : split(line.substr(7), ',')) {
      if (const Words words = splitWords(item); !words.empty()) modules.push_back(package + words[0]);
    }
  }
  return modules;
}

Words importedFiles(const SourceFile& file) {
  Words names;
  for (const auto& module : importsIn(file.text)) {
    const std::size_t dots = std::min(module.size(), module.find_first_not_of('.'));
    fs::path base = fs::path(file.name).parent_path();
    for (std::size_t up = 1; up < dots; ++up) base = base.parent_path();
    for (bool last = false; !last; base = base.parent_path()) {
      last = dots > 0 || base.empty();
      fs::path path = base;
      if (dots > 0) names.push_back(path / "__init__.py");
      for (const auto part : split(std::string_view(module).substr(dots), '.')) {
        names.push_back((path /= part).string() + ".py");
        names.push_back(path / "__init__.py");
      }
    }
  }
  return names;
}

}  // namespace kata
