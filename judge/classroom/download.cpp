#include "judge/classroom/download.hpp"

#include <algorithm>
#include <set>

#include "judge/language/archive.hpp"

#include <fmt/core.h>
#include "judge/classroom/layout_choice.hpp"
#include "judge/classroom/layouts.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// A link is named and never followed: it could lead to a file of the lecturer's. An empty folder's name ends
// in a slash.
void listFolder(const fs::path& folder, const std::string& prefix, std::vector<NamedFile>& files) {
  const std::size_t before = files.size();
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename();
    if (entry.is_symlink() || isToolsOwn(name)) {
      files.push_back({prefix + name, {}});
    } else if (entry.is_directory()) {
      listFolder(entry, prefix + name + "/", files);
    } else {
      files.push_back({prefix + name, entry});
    }
  }
  if (unreadable && prefix.empty())
    throw UsageError("cannot read " + folder.string() + ": " + unreadable.message());
  if (files.size() == before && !prefix.empty()) files.push_back({prefix, unreadable ? folder : ""});
}

// The students' own archives stay packed, so that a broken one is only that student's trouble.
void unpack(const fs::path& archive, const fs::path& folder, std::vector<NamedFile>& files) try {
  readArchive(
      archive, [](const std::string&) { return false; },
      [&](const ArchiveEntry& entry) {
        const bool isRead = entry.isPlain && (holdsSource(entry.name) || isArchive(entry.name) ||
                                              entry.name.ends_with(".txt"));
        const fs::path path =
            folder / (std::to_string(files.size()) + fs::path(entry.name).extension().string());
        files.push_back({entry.name, isRead ? path : ""});
        if (isRead) writeFile(path, entry.read(isArchive(entry.name) ? 512 * kMiB : bytesToRead(entry.name)));
      });
} catch (const UsageError& error) {
  throw UsageError(error.what() + std::string(". If it is only large, unpack it, and give the folder"));
}

bool hasNamesOfASystem(const std::vector<NamedFile>& files) {
  for (const Layout layout : {Layout::Moodle, Layout::Blackboard, Layout::Canvas}) {
    const Claims claims = claimsIn(layout, files, nullptr);
    if (std::any_of(claims.begin(), claims.end(),
                    [](const auto& claim) { return claim && !claim->looksLikeDate; }))
      return true;
  }
  return false;
}

// Packing a folder puts that folder around everything.
void dropWrapper(std::vector<NamedFile>& files, bool wasPacked) {
  std::set<std::string> tops;
  for (const auto& [name, path] : files) {
    if (!isToolsOwn(name.substr(0, name.find('/')))) tops.insert(name.substr(0, name.find('/') + 1));
  }
  if (tops.size() != 1 || hasNamesOfASystem(files)) return;
  const std::string wrapper = *tops.begin();
  std::vector<NamedFile> inner = files;
  for (NamedFile& file : inner) {
    if (file.name.starts_with(wrapper)) file.name.erase(0, wrapper.size());
  }
  if (wasPacked || hasNamesOfASystem(inner)) files = std::move(inner);
}

void requireAMatch(const Division& division, const Gradebook& gradebook) {
  if (countMatched(division.matches) > 0) return;
  const Student& first = division.students[0];
  std::string details = fmt::format("The download, in the layout of {}, begins with {} (id {}).\n",
                                    nameOf(division.layout), first.name, first.id);
  if (gradebook.students().empty()) {
    details += "The gradebook has no student.";
  } else {
    const Enrolled& enrolled = gradebook.students()[0];
    details += fmt::format("The gradebook begins with {} (id {}).", enrolled.label, enrolled.id);
  }
  throw UsageError(gradebook.file().string() +
                       " matches nobody in the download. Is it of the same assignment? For teams, it needs "
                       "its column of groups",
                   indent(details));
}

}  // namespace

Layout parseLayout(const std::string& word) {
  for (const Layout layout : {Layout::Moodle, Layout::Blackboard, Layout::Canvas, Layout::Folders}) {
    if (lowerCase(word) == lowerCase(nameOf(layout))) return layout;
  }
  throw UsageError("--layout takes moodle, canvas, blackboard or folders, not '" + word + "'");
}

Download readDownload(const fs::path& path, const Gradebook* gradebook, std::optional<Layout> layout) {
  Download download;
  std::vector<NamedFile> files;
  std::error_code reportedWhenRead;
  const bool isPacked = !fs::is_directory(path, reportedWhenRead);
  if (isPacked && !isArchive(path)) throw UsageError(path.string() + " is neither a folder nor an archive");
  isPacked ? unpack(path, download.unpacked.path(), files) : listFolder(path, "", files);
  dropWrapper(files, isPacked);
  std::sort(files.begin(), files.end(),
            [](const auto& a, const auto& b) { return naturallyBefore(a.name, b.name); });

  static_cast<Division&>(download) =
      layout ? divideAs(*layout, files, gradebook) : divideByEvidence(files, gradebook);
  if (download.students.empty())
    throw UsageError("there is no student's work in " + path.string() +
                     (layout ? ", in the layout of " + nameOf(*layout) : ""));
  if (gradebook != nullptr) requireAMatch(download, *gradebook);
  return download;
}

}  // namespace kata
