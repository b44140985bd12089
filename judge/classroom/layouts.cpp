#include "judge/classroom/layouts.hpp"

#include <algorithm>
#include <set>

#include "judge/classroom/blackboard.hpp"
#include "judge/classroom/canvas.hpp"
#include "judge/language/language.hpp"
#include "judge/model/facts/marks.hpp"

namespace kata {
namespace {

// NAME_ID_assignsubmission_file_/PATH. The default group has no id.
std::optional<Claim> moodleClaim(const std::string& path) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const auto mark = path.find(kMark);
  if (mark == 0 || mark >= path.find('/')) return std::nullopt;
  const std::string owner = path.substr(0, mark);
  const auto cut = owner.rfind('_');
  Claim claim{.owner = owner, .id = owner, .name = owner};
  if (cut != std::string::npos && isDigits(owner.substr(cut + 1))) {
    claim.name = owner.substr(0, cut);
    claim.id = owner.substr(cut + 1);
  } else if (owner.ends_with('_')) {
    claim.name = claim.id = owner.substr(0, cut);
  }
  const auto afterPlugin = path.find_first_of("_/", mark + kMark.size());
  const auto file =
      afterPlugin == std::string::npos ? afterPlugin : path.find_first_not_of('/', afterPlugin + 1);
  if (file != std::string::npos) claim.file = path.substr(file);
  return claim;
}

// A folder, an archive or a file for each student.
std::optional<Claim> folderClaim(const std::string& path) {
  const auto slash = path.find('/');
  const std::string top = path.substr(0, slash);
  if (isToolsOwn(top)) return std::nullopt;
  if (slash != std::string::npos)
    return Claim{.owner = top, .id = top, .name = top, .file = path.substr(slash + 1)};
  fs::path stem = fs::path(top).stem();
  const bool isSavedAsText = extensionOf(top) == ".txt" && holdsSource(top);
  if (stem.extension() == ".tar" || isSavedAsText) stem = stem.stem();
  if (isOneOf(lowerCase(stem.string()), {"readme", "thumbs", "desktop"}) ||
      isOneOf(extensionOf(top), {".csv", ".xls", ".xlsx"}))
    return std::nullopt;
  return Claim{.owner = stem, .id = stem, .name = stem, .file = top};
}

using ClaimedFiles = std::vector<std::pair<Claim, fs::path>>;

Student studentOf(Layout layout, const ClaimedFiles& claimed) {
  Student student{.id = claimed[0].first.id, .name = claimed[0].first.name};
  std::string last;
  for (const auto& [claim, path] : claimed) {
    if (naturallyBefore(last, claim.attempt)) last = claim.attempt;
  }
  for (const auto& [claim, path] : claimed) {
    if (claim.late) student.late = true;
    if (!claim.otherIds.empty()) student.review = {fact::DoubtfulId{.ids = Words{claim.id} + claim.otherIds}};
    if (claim.file.empty() && (path.empty() || layout == Layout::Blackboard)) continue;
    if (claim.attempt == last) {
      student.files.push_back({claim.file, path});
    } else {
      student.earlier.push_back(claim.file + " (" + claim.attempt + ")");
    }
  }
  if (layout == Layout::Canvas) undoCanvasNumbering(student);
  return student;
}

}  // namespace

Claims claimsIn(Layout layout, const std::vector<NamedFile>& files, const Gradebook* gradebook) {
  if (layout == Layout::Canvas) return canvasClaims(files, gradebook);
  if (layout == Layout::Blackboard) return blackboardClaims(files, gradebook);
  Claims claims;
  for (const NamedFile& file : files)
    claims.push_back(layout == Layout::Moodle ? moodleClaim(file.name) : folderClaim(file.name));
  return claims;
}

std::vector<Student> studentsOf(Layout layout, const std::vector<NamedFile>& files, const Claims& claims) {
  std::map<std::string, ClaimedFiles> byOwner;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (claims[i]) byOwner[claims[i]->owner].emplace_back(*claims[i], files[i].path);
  }
  std::vector<Student> students;
  students.reserve(byOwner.size());
  for (const auto& [owner, claimed] : byOwner) students.push_back(studentOf(layout, claimed));
  std::stable_sort(students.begin(), students.end(), [](const Student& a, const Student& b) {
    return naturallyBefore(lowerCase(a.name), lowerCase(b.name));
  });
  return students;
}

std::string nameOf(Layout layout) {
  if (layout == Layout::Moodle) return "Moodle";
  if (layout == Layout::Blackboard) return "Blackboard";
  return layout == Layout::Canvas ? "Canvas" : "folders";
}

}  // namespace kata
