#include "judge/classroom/layout_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/classroom/layouts.hpp"
#include "judge/language/archive.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

enum class NameFit { No, Doubtful, Yes };

struct Candidate {
  Division division;
  NameFit fit = NameFit::No;
  std::string doubt{};
};

// A stray note or sheet says nothing against a layout.
bool mayBeWork(const std::string& path) {
  const std::string top = path.substr(0, path.find('/'));
  return !isToolsOwn(top) && (top != path || holdsSource(top) || isArchive(top));
}

bool claimsMostWork(const std::vector<NamedFile>& files, const Claims& claims) {
  std::set<std::string> claimed;
  std::set<std::string> others;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string top = files[i].name.substr(0, files[i].name.find('/'));
    if (claims[i]) claimed.insert(top);
    if (!claims[i] && mayBeWork(files[i].name)) others.insert(top);
  }
  return !claimed.empty() && claimed.size() >= others.size();
}

// Canvas has no word of its own in a name, only two numbers. Students' own names may hold those too.
void weighCanvas(const Claims& claims, Candidate& canvas) {
  const std::vector<Student>& students = canvas.division.students;
  std::map<std::string, Words> namesById;
  for (const Student& student : students) namesById[student.id].push_back(student.name);
  std::size_t clashing = 0;
  for (const auto& [id, names] : namesById) {
    if (names.size() == 1) continue;
    clashing += names.size();
    canvas.doubt = fmt::format("{} and {} would both have the id {}", names[0], names[1], id);
  }
  const auto isDated = [](const auto& claim) { return !claim || claim->looksLikeDate; };
  const auto hasOneFile = [](const Student& student) { return student.files.size() == 1; };
  if (2 * clashing > students.size()) {
    canvas.fit = NameFit::No;
  } else if (std::all_of(claims.begin(), claims.end(), isDated)) {
    // With one file each, the two layouts agree on who has what.
    canvas.fit = std::all_of(students.begin(), students.end(), hasOneFile) ? NameFit::No : NameFit::Doubtful;
    canvas.doubt = "its ids would all look like dates";
  } else if (clashing > 0) {
    canvas.fit = NameFit::Doubtful;
  }
}

Candidate candidateFor(Layout layout, const std::vector<NamedFile>& files, const Gradebook* gradebook) {
  const Claims claims = claimsIn(layout, files, gradebook);
  Candidate candidate{.division = {.layout = layout, .students = studentsOf(layout, files, claims)}};
  Division& division = candidate.division;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!claims[i]) division.unclaimed.push_back(files[i].name);
  }
  division.matches.resize(division.students.size());
  if (gradebook != nullptr) division.matches = matchRows(layout, division.students, *gradebook);
  if (layout == Layout::Folders || claimsMostWork(files, claims)) candidate.fit = NameFit::Yes;
  if (layout == Layout::Canvas && candidate.fit == NameFit::Yes) weighCanvas(claims, candidate);
  return candidate;
}

}  // namespace

Division divideAs(Layout layout, const std::vector<NamedFile>& files, const Gradebook* gradebook) {
  return candidateFor(layout, files, gradebook).division;
}

Division divideByEvidence(const std::vector<NamedFile>& files, const Gradebook* gradebook) {
  // Those with the plainest marks come first. Folders fit any download.
  std::vector<Candidate> candidates;
  for (const Layout layout : {Layout::Moodle, Layout::Blackboard, Layout::Canvas, Layout::Folders}) {
    Candidate candidate = candidateFor(layout, files, gradebook);
    if (candidate.fit != NameFit::No) candidates.push_back(std::move(candidate));
  }
  const auto matchesFewer = [](const Candidate& a, const Candidate& b) {
    return countMatched(a.division.matches) < countMatched(b.division.matches);
  };
  Candidate& best = *std::max_element(candidates.begin(), candidates.end(), matchesFewer);
  const Candidate& folders = candidates.back();
  if (best.fit == NameFit::Yes || matchesFewer(folders, best)) return std::move(best.division);
  throw UsageError(fmt::format(
      "the download may be from Canvas, with {}, though {}. Or each name in it may be one "
      "student, which makes {}. Say which with --layout canvas or --layout folders",
      counted(best.division.students.size(), "student"), best.doubt, folders.division.students.size()));
}

}  // namespace kata
