#include "judge/language/native/includes.hpp"

#include <algorithm>
#include <set>

#include "judge/language/archive.hpp"
#include "judge/language/native/native.hpp"
#include "judge/language/native/preprocessor.hpp"

namespace kata {
namespace {

// The compiler looks here last, after the system's headers.
constexpr const char* kOwnHeaders = "kata-own/";

std::string beside(const std::string& includer, const std::string& name) {
  return (fs::path(includer).parent_path() / name).lexically_normal();
}

std::ptrdiff_t sharedLength(const std::string& a, const std::string& b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

// Of the files whose path ends as `name` does, the one that shares the most folders with `includer`.
const SourceFile* nearestMatch(const Submission& project, const std::string& includer,
                               const std::string& name) {
  std::string ending = fs::path(lowerCase(replaceAll(name, "\\", "/"))).lexically_normal();
  while (ending.starts_with("../")) ending.erase(0, 3);
  const SourceFile* best = nullptr;
  for (const SourceFile& file : project.files) {
    if (file.shownName.empty() || file.name == includer || !shareArchive(file.name, includer)) continue;
    if (!lowerCase("/" + file.name).ends_with("/" + ending)) continue;
    if (best == nullptr || sharedLength(includer, file.name) > sharedLength(includer, best->name))
      best = &file;
  }
  return best;
}

// A forwarder stands where an #include looks, and includes the file that was meant. It is first put beside
// the includer. If the name is still missing then, it is written in angle brackets, which do not look there.
std::optional<SourceFile> forwarderFor(const Submission& project, const std::string& includer,
                                       const std::string& name) {
  const SourceFile* meant = nearestMatch(project, includer, name);
  if (meant == nullptr) return std::nullopt;
  const Words present = namesOf(project.files);
  for (const std::string& place : {beside(includer, name), beside(kOwnHeaders, name)}) {
    if (place.starts_with("..") || place.starts_with('/')) break;
    if (isAmong(place, present)) continue;
    const fs::path path = fs::path(meant->name).lexically_relative(fs::path(place).parent_path());
    return SourceFile{place, "#include \"" + path.string() + "\"\n"};
  }
  return std::nullopt;
}

Words nativeFilesOf(const Submission& project) {
  Words names;
  for (const SourceFile& file : project.files) {
    if (file.isUsersOwn() && isNative(file.name)) names.push_back(file.name);
  }
  return names;
}

}  // namespace

bool isNative(const fs::path& path) {
  return isHeader(path) || dynamic_cast<const NativeLanguage*>(languageOf(path)) != nullptr;
}

Words candidatesFor(const Submission& source, const std::string& included) {
  // The preprocessor does not say which file has the line, so it may be beside any.
  std::set<fs::path> folders;
  for (const auto& [prefix, folder] : source.origin.folders) folders.insert(prefix);
  for (const SourceFile& file : source.files) folders.insert(fs::path(file.name).parent_path());
  Words names;
  for (const fs::path& folder : folders) {
    const std::string name = (folder / included).lexically_normal();
    // Any other file of the user's could be an answer or a secret, and the compiler's errors would quote it.
    if (isHeader(name) || name.starts_with(kLibraryPrefix)) names.push_back(name);
  }
  return names;
}

Words NativeLanguage::references(const Recipe& recipe, const Submission& source) const {
  const bool isProject = source.units.empty();
  if (isProject && !answersForBoth()) return {};
  Words names;
  for (const auto& [file, includes] :
       includesOf(recipe.builder, source, isProject ? nativeFilesOf(source) : source.units)) {
    for (const auto& included : includes.missing) names = std::move(names) + candidatesFor(source, included);
  }
  return names;
}

Words resolveIncludes(Builder& builder, Submission& project) {
  project.compilerOptions.push_back(std::string("-idirafter") + kOwnHeaders);
  const Words files = nativeFilesOf(project);
  if (files.size() < 2) return {};
  while (true) {
    Words included;
    std::map<std::string, SourceFile> forwarders;
    for (const auto& [file, includes] : includesOf(builder, project, files)) {
      for (const auto& name : includes.found) {
        if (name != file) included.push_back(name);
      }
      for (const auto& name : includes.missing) {
        if (const auto forwarder = forwarderFor(project, file, name))
          forwarders[forwarder->name] = *forwarder;
      }
    }
    if (forwarders.empty()) return included;
    for (const auto& [name, forwarder] : forwarders) project.files.push_back(forwarder);
  }
}

}  // namespace kata
