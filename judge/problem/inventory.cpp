#include "judge/problem/inventory.hpp"

#include <algorithm>

#include "judge/language/archive.hpp"
#include "judge/language/language.hpp"
#include "judge/language/project.hpp"
#include "judge/model/facts/problem.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostFiles = 200000;

bool isHidden(const fs::path& name) {
  return std::any_of(name.begin(), name.end(),
                     [](const fs::path& part) { return part.native().starts_with('.'); });
}

bool isExecutable(const fs::path& path) {
  std::error_code unreadable;
  const auto status = fs::status(path, unreadable);
  const bool mayRun = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
  return fs::is_regular_file(status) && mayRun && readFile(path, 4) == "\177ELF";
}

bool isLitter(const fs::path& name, const fs::path& path) {
  static const Words extensions =
      splitWords(".md .rst .tex .pdf .html .css .png .jpg .jpeg .gif .svg .cmake .swp");
  const std::string file = lowerCase(name.filename().string());
  if (isAmong(extensionOf(name), extensions) || isMadeByCompiler(name)) return true;
  if (isOneOf(file.substr(0, file.find('.')), {"readme", "license", "licence"})) return true;
  if (isOneOf(file, {"makefile", "cmakelists.txt", "thumbs.db", "desktop.ini"})) return true;
  return extensionOf(name) != ".in" && isExecutable(path);
}

}  // namespace

std::pair<std::string, Side> testKeyOf(const std::string& name) {
  const std::string path = lowerCase(name);
  const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
  std::string key;
  Side side = Side::Neither;
  for (auto at = path.begin(); at != path.end();) {
    const auto end = isLetter(*at) ? std::find_if_not(at, path.end(), isLetter) : at + 1;
    const std::string_view word(at, end);
    if (isOneOf(word, {"in", "inp", "input", "inputs", "stdin"})) {
      side = Side::Input;
    } else if (isOneOf(word, {"out", "output", "outputs", "stdout", "ans", "answer", "answers", "expected",
                              "exp"})) {
      side = Side::Answer;
    } else if (!isOneOf(word, {".", "_", "-", "txt"})) {
      key += word;
    }
    at = end;
  }
  return {key, side};
}

bool mayBeTestData(const fs::path& name) {
  return name.has_filename() && !isSourceOrHeader(name) && languageOfNotebook(name) == nullptr &&
         !isForeign(name) && !isArchive(name) &&
         !isOneOf(extensionOf(name), {".yaml", ".yml", ".md", ".sh", ".png", ".jpg", ".svg", ".o", ".exe"});
}

Inventory::Inventory(fs::path folder) : folder_(std::move(folder)) {
  std::vector<fs::path> above;
  if (fs::is_directory(folder_)) add("", above);
}

void Inventory::add(const fs::path& name, std::vector<fs::path>& above) {
  std::error_code unreadable;
  const fs::path real = fs::canonical(folder_ / name, unreadable);
  if (std::count(above.begin(), above.end(), real) > 0) return;  // A link back to where it stands.
  above.push_back(real);
  for (const auto& entry : fs::directory_iterator(folder_ / name, unreadable)) {
    const fs::path inner = name / entry.path().filename();
    std::error_code broken;
    if (entry.is_symlink(broken) && !isHidden(inner)) links_.push_back(inner);
    if (entry.is_directory(broken)) {
      if (!isToolsFolder(entry.path())) add(inner, above);
    } else if (isWorthNaming(inner)) {
      left_.insert(inner);
    }
    if (left_.size() > kMostFiles) throw UsageError(folder_.string() + " holds more than 200,000 files");
  }
  if (unreadable) left_.insert(name / "");
  above.pop_back();
}

// Of hidden files, only a test's input is. Names that start with "._" are macOS's records of other files.
bool Inventory::isWorthNaming(const fs::path& name) const {
  if (!isHidden(name)) return true;
  return !name.filename().native().starts_with("._") && looksLikeInput(name);
}

Words Inventory::left(const std::string& folder) const {
  const std::string prefix = folder.empty() ? "" : folder + "/";
  Words names;
  for (auto name = left_.lower_bound(prefix); name != left_.end() && name->starts_with(prefix); ++name) {
    if (!name->starts_with('.') && !contains(*name, "/.")) names.push_back(*name);
  }
  std::sort(names.begin(), names.end(), naturallyBefore);
  return names;
}

bool Inventory::take(const std::string& name) {
  const std::size_t before = left_.size();
  if (left_.erase(name) == 0)
    left_.erase(left_.lower_bound(name + "/"), left_.lower_bound(name + char{'/' + 1}));
  return left_.size() < before;
}

bool Inventory::looksLikeInput(const std::string& name) const {
  const fs::path path = name;
  const bool saysInput = testKeyOf(path.filename()).second == Side::Input ||
                         isOneOf(path.parent_path().filename().native(), {"in", "input"});
  std::error_code unreadable;
  return mayBeTestData(path) && (saysInput || fs::exists(folder_ / (name + ".a"), unreadable));
}

void Inventory::takeAllButTests(const std::string& name) {
  left_.erase(name);
  for (const auto& inner : left(name)) {
    if (!looksLikeInput(inner)) left_.erase(inner);
  }
}

void Inventory::takeIf(const std::function<bool(const fs::path&)>& holds) {
  std::erase_if(left_, [&](const std::string& name) { return holds(name); });
}

void Inventory::takeLitter() {
  takeIf([&](const fs::path& name) { return isLitter(name, folder_ / name); });
}

void Inventory::warnOfRest(Findings& warnings) const {
  Words names(left_.begin(), left_.end());
  std::sort(names.begin(), names.end(), naturallyBefore);
  if (!names.empty())
    warnings.push_back(fact::UnusedFiles{.folder = folder_.lexically_normal().string(), .files = names});
}

}  // namespace kata
