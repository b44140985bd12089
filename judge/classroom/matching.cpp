#include "judge/classroom/matching.hpp"

#include <algorithm>
#include <set>

#include "judge/model/facts/marks.hpp"

namespace kata {
namespace {

using Members = std::vector<const Enrolled*>;

// Words with letters beyond ASCII are left out, since an archive may spell those in other ways.
std::set<std::string> comparableWords(std::string name) {
  for (char& c : name) {
    if (c == ',' || c == '-' || c == '_') c = ' ';
  }
  std::set<std::string> words;
  for (const std::string& word : splitWords(name)) {
    const bool isAscii = std::all_of(word.begin(), word.end(), [](char c) { return (c & 0x80) == 0; });
    if (isAscii && !squeezed(word).empty()) words.insert(squeezed(word));
  }
  return words;
}

// One of them may have more words: a middle name, or a group in front.
bool mayBeOnePerson(const std::string& a, const std::string& b) {
  const auto first = comparableWords(a);
  const auto second = comparableWords(b);
  return squeezed(a) == squeezed(b) ||
         std::includes(first.begin(), first.end(), second.begin(), second.end()) ||
         std::includes(second.begin(), second.end(), first.begin(), first.end());
}

// In Moodle, a team's number may by chance be some participant's, so the name must agree too.
Match matchById(Layout layout, const Student& submission, const Gradebook& gradebook) {
  const Enrolled* enrolled = gradebook.find(submission.id);
  const bool isOtherSystem =
      gradebook.isMoodle() && (layout == Layout::Canvas || layout == Layout::Blackboard);
  if (enrolled == nullptr || isOtherSystem) return {};
  const bool isAnonymous = squeezed(submission.name) == squeezed(gradebook.participantWord());
  if (layout != Layout::Moodle || isAnonymous || mayBeOnePerson(submission.name, enrolled->name))
    return {.students = {enrolled}};
  return {.doubt = fact::NameDiffers{.name = enrolled->name}};
}

std::vector<Match> matchByGroup(const std::vector<Student>& submissions, const Gradebook& gradebook,
                                std::size_t column) {
  std::map<std::string, std::map<std::string, Members>>
      groups;  // By their squeezed name, and then their own.
  for (const Enrolled& student : gradebook.students()) {
    const std::string& group = student.groups[column];
    if (!group.empty()) groups[squeezed(group)][replaceAll(group, "_", " ")].push_back(&student);
  }
  std::vector<Match> matches;
  for (const Student& submission : submissions) {
    auto& alike = groups[squeezed(submission.name)];
    const auto group = alike.size() == 1 ? alike.begin() : alike.find(replaceAll(submission.name, "_", " "));
    matches.push_back({.students = group == alike.end() ? Members() : group->second, .isTeam = true});
  }
  return matches;
}

void doubtSharedRows(const std::vector<Student>& submissions, std::vector<Match>& matches) {
  std::map<const Enrolled*, Words> claimants;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    for (const Enrolled* student : matches[i].students)
      claimants[student].push_back(submissions[i].name + " (" + submissions[i].id + ")");
  }
  for (Match& match : matches) {
    for (const Enrolled* student : match.students) {
      if (claimants[student].size() > 1) match.doubt = fact::SharedRow{.claimants = claimants[student]};
    }
  }
}

}  // namespace

std::string squeezed(std::string_view name) {
  std::string letters = lowerCase(name);
  std::erase_if(letters, [](char c) { return c == '_' || !isNamePart(c); });
  return letters;
}

std::size_t countMatched(const std::vector<Match>& matches) {
  return std::count_if(matches.begin(), matches.end(),
                       [](const Match& match) { return !match.students.empty(); });
}

// An assignment is for teams or for single students, so one way serves the whole download.
std::vector<Match> matchRows(Layout layout, const std::vector<Student>& submissions,
                             const Gradebook& gradebook) {
  std::vector<Match> matches;
  matches.reserve(submissions.size());
  for (const Student& submission : submissions) matches.push_back(matchById(layout, submission, gradebook));
  const bool mayNameTeams =
      (layout == Layout::Moodle || layout == Layout::Folders) && !gradebook.students().empty();
  for (std::size_t column = 0; mayNameTeams && column < gradebook.students()[0].groups.size(); ++column) {
    std::vector<Match> teams = matchByGroup(submissions, gradebook, column);
    if (countMatched(teams) >= std::max<std::size_t>(1, countMatched(matches))) matches = std::move(teams);
  }
  doubtSharedRows(submissions, matches);
  return matches;
}

}  // namespace kata
