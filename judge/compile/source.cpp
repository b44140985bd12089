#include "judge/compile/source.hpp"

#include <algorithm>
#include <map>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostHeaders = 100;

std::string readSourceText(const fs::path& path) {
  std::string bytes;
  try {
    bytes = readFile(path, kMiB + 1);
  } catch (const JudgeError& error) {
    throw UsageError(error.what());
  }
  if (bytes.size() > kMiB)
    throw UsageError(path.string() + " is larger than 1 MiB, the limit for a source file");
  return withPlainSpaces(requireText(std::move(bytes), path.string()));
}

std::vector<fs::path> quotedIncludes(std::string_view text) {
  std::vector<fs::path> names;
  for (auto at = text.find('#'); at != std::string_view::npos; at = text.find('#')) {
    text.remove_prefix(at + 1);
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size());
    line = trim(line);
    if (!line.starts_with("include") || !(line = trim(line.substr(7))).starts_with('"')) continue;
    names.emplace_back(line.substr(1, line.find('"', 1) - 1));
  }
  return names;
}

// Any other file could be an answer or a secret, and the compiler's errors would quote it.
bool isOwnHeader(const fs::path& folder, const fs::path& name) {
  if (name.is_absolute() || !isCppHeader(name)) return false;
  std::error_code unreadable;
  fs::path path = folder;
  for (const auto& part : name) {
    if (part == ".." || (part != "." && fs::is_symlink(path /= part, unreadable))) return false;
  }
  return fs::is_regular_file(path, unreadable);
}

}  // namespace

Source loadSource(const fs::path& path) {
  Source source{path.string(), {{kSubmissionName, readSourceText(path)}}};
  if (trim(source.text()).empty()) throw UsageError(path.string() + " is empty");
  std::size_t headerBytes = 0;
  for (std::size_t next = 0; next < source.files.size(); ++next) {
    const fs::path includer = source.files[next].name;
    for (const auto& include : quotedIncludes(source.files[next].text)) {
      // As the compiler does: beside the including file, then beside the submission.
      fs::path name = (includer.parent_path() / include).lexically_normal();
      if (!isOwnHeader(path.parent_path(), name)) name = include.lexically_normal();
      const auto isCopy = [&](const SourceFile& file) { return file.name == name; };
      if (!isOwnHeader(path.parent_path(), name) ||
          std::any_of(source.files.begin(), source.files.end(), isCopy))
        continue;
      source.files.push_back({name.string(), readSourceText(path.parent_path() / name)});
      headerBytes += source.files.back().text.size();
      if (source.files.size() > kMostHeaders + 1 || headerBytes > 4 * kMiB) {
        throw UsageError(path.string() + " includes more than 100 headers of its own, or more than 4 MiB");
      }
    }
  }
  return source;
}

std::vector<fs::path> includesOf(const fs::path& path) try {
  return quotedIncludes(readSourceText(path));
} catch (const UsageError&) {
  return {};
}

std::string foreignKind(const fs::path& path) {
  static const std::map<std::string, std::string> kinds{
      {".py .ipynb", "a Python file"},
      {".java .class", "a Java file"},
      {".js .mjs .ts", "a JavaScript file"},
      {".c .cs .go .rs .rb .kt .swift .scala .php .pl .pas .hs .lua .m .r .jl .dart .lisp .ml",
       "in another language"},
      {".zip .rar .7z .tar .gz .tgz .bz2 .xz .zst .jar", "an archive"},
      {".pdf .doc .docx .odt .rtf .pages", "a document"}};
  if (isCppSource(path)) return "";
  for (const auto& [extensions, kind] : kinds) {
    if (path.has_extension() && contains(extensions + " ", extensionOf(path) + " ")) return kind;
  }
  return "";
}

}  // namespace kata
