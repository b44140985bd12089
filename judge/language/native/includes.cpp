#include "judge/language/native/includes.hpp"

#include <algorithm>

#include "judge/language/archive.hpp"
#include "judge/language/native/native.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string beside(const std::string& includer, const std::string& name) {
  return (fs::path(includer).parent_path() / name).lexically_normal();
}

std::size_t lengthOfLiteral(std::string_view text) {
  std::size_t at = 1;
  for (; at < text.size() && text[at] != text[0] && text[at] != '\n'; ++at) at += text[at] == '\\' ? 1 : 0;
  return std::min(at + 1, text.size());
}

// Of the files whose path ends as `name` does, the one that shares the most folders with `includer`.
const SourceFile* nearestMatch(const Submission& project, const std::string& includer, std::string name) {
  name = fs::path(lowerCase(replaceAll(name, "\\", "/"))).lexically_normal();
  while (name.starts_with("../")) name.erase(0, 3);
  const auto shared = [&](const SourceFile& file) {
    return std::mismatch(includer.begin(), includer.end(), file.name.begin(), file.name.end()).first;
  };
  const SourceFile* best = nullptr;
  for (const auto& file : project.files) {
    if (file.shownName.empty() || file.name == includer || !shareArchive(file.name, includer) ||
        !lowerCase("/" + file.name).ends_with("/" + name))
      continue;
    if (best == nullptr || shared(file) > shared(*best)) best = &file;
  }
  return best;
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

std::vector<Include> includesIn(std::string_view text) {
  std::vector<Include> includes;
  const std::string code = withoutComments(text);
  for (auto line : split(code, '\n')) {
    if (!(line = trim(line)).starts_with('#') || !(line = trim(line.substr(1))).starts_with("include"))
      continue;
    line = trim(line.substr(7));
    if (!line.starts_with('"') && !line.starts_with('<')) continue;
    includes.push_back({std::string(line.substr(1, line.find_first_of("\">", 1) - 1)), line[0] == '"'});
  }
  return includes;
}

bool isNative(const fs::path& path) {
  return isHeader(path) || dynamic_cast<const NativeLanguage*>(languageOf(path)) != nullptr;
}

std::map<std::string, Words> resolveIncludes(Submission& project) {
  std::map<std::string, Words> included;
  std::map<std::string, std::string> forwarders;
  for (const auto& file : project.files) {
    if (!isNative(file.name)) continue;
    for (const auto& [name, quoted] : includesIn(file.text)) {
      // The system's headers come before those in kata-own/.
      const std::string expected = beside(quoted ? file.name : "kata-own/", name);
      const SourceFile* found = project.file(expected);
      if (found == nullptr && (found = nearestMatch(project, file.name, name)) != nullptr &&
          !expected.starts_with("..") && !expected.starts_with('/')) {
        forwarders[expected] = fs::path(found->name).lexically_relative(fs::path(expected).parent_path());
      }
      if (found != nullptr) included[file.name].push_back(found->name);
    }
  }
  for (const auto& [name, target] : forwarders)
    project.files.push_back({name, "#include \"" + target + "\"\n"});
  project.compilerOptions.emplace_back("-idirafterkata-own");
  return included;
}

}  // namespace kata
