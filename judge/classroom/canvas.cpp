#include "judge/classroom/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "judge/classroom/matching.hpp"
#include "judge/language/archive.hpp"
#include "judge/language/language.hpp"
#include "judge/model/facts/marks.hpp"

namespace kata {
namespace {

// A team's name and a file's name may both hold numbers, so one name can be cut in several places.
struct CanvasCut {
  Claim claim;
  std::optional<double> attachment;  // None for text or a link that was typed in.
};

bool isDate(std::string_view first, std::string_view second, std::string_view rest) {
  const auto isYear = [](std::string_view text) {
    return (text.starts_with("19") || text.starts_with("20")) && isDigits(text.substr(0, 4));
  };
  const auto isDayOrMonth = [](std::string_view text) {
    return text.size() <= 2 && parseCount(text).value_or(99) <= 31;
  };
  const std::string_view third = rest.substr(0, rest.find_first_not_of("0123456789"));
  if (first.size() == 4 && isYear(first)) return isDayOrMonth(second) && isDayOrMonth(third);
  if (first.size() == 8 && isYear(first))
    return parseCount(first.substr(4, 2)) <= 12 && isDayOrMonth(first.substr(6));
  return isDayOrMonth(first) && isDayOrMonth(second) && third.size() == 4 && isYear(third);
}

std::vector<CanvasCut> cutsOf(const std::string& path) {
  const auto isId = [](std::string_view text) {
    return isDigits(text) && text.size() < 20 && text[0] != '0';
  };
  const auto parts = split(std::string_view(path).substr(0, path.find('/')), '_');
  std::vector<CanvasCut> cuts;
  for (std::size_t i = 1; i + 1 < parts.size(); ++i) {
    if (!isId(parts[i]) && parts[i - 1] != "anon") continue;
    const bool isTyped = i + 2 == parts.size() && isOneOf(parts[i + 1], {"text.html", "link.html"});
    if (!isTyped && (i + 2 == parts.size() || !isId(parts[i + 1]))) continue;
    Words before(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(i));
    Claim claim{.id = std::string(parts[i]), .late = std::erase(before, "LATE") > 0};
    claim.name = join(before, "_");
    claim.owner = claim.name + "_" + claim.id;
    claim.file = path.substr(parts[isTyped ? i + 1 : i + 2].data() - path.data());
    claim.looksLikeDate = isDate(parts[i], parts[i + 1], claim.file);
    cuts.push_back({claim, isTyped ? std::nullopt : parseNumber(parts[i + 1])});
  }
  return cuts;
}

// The attachments of one assignment have numbers of about one size. Those of names with a single cut show
// which.
std::optional<double> usualAttachment(const std::vector<std::vector<CanvasCut>>& files) {
  std::vector<double> numbers;
  for (const auto& cuts : files) {
    if (cuts.size() == 1 && cuts[0].attachment) numbers.push_back(*cuts[0].attachment);
  }
  if (numbers.empty()) return std::nullopt;
  std::sort(numbers.begin(), numbers.end());
  return numbers[numbers.size() / 2];
}

// 2 if the gradebook has this id with this name, and 1 if it has only the id, as for a team.
int supportFor(const Claim& claim, const Gradebook* gradebook) {
  const Enrolled* enrolled = gradebook == nullptr ? nullptr : gradebook->find(claim.id);
  if (enrolled == nullptr) return 0;
  return squeezed(enrolled->name) == squeezed(claim.name) ? 2 : 1;
}

Claim likeliestOf(const std::vector<CanvasCut>& cuts, std::optional<double> usual,
                  const Gradebook* gradebook) {
  const auto merit = [&](const CanvasCut& cut) {
    double likeness = HUGE_VAL;
    if (cut.attachment) likeness = usual ? -std::abs(std::log(*cut.attachment / *usual)) : *cut.attachment;
    return std::pair(supportFor(cut.claim, gradebook), likeness);
  };
  const CanvasCut& best = *std::max_element(
      cuts.begin(), cuts.end(), [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
  Claim claim = best.claim;
  for (const CanvasCut& other : cuts) {
    const bool isAsGood = supportFor(claim, gradebook) == 1 && supportFor(other.claim, gradebook) == 1;
    if (isAsGood && other.claim.id != claim.id) claim.otherIds.push_back(other.claim.id);
  }
  return claim;
}

std::string withoutUploadNumber(const std::string& name) {
  const std::string stem = fs::path(name).stem();
  const auto dash = stem.rfind('-');
  if (dash == std::string::npos || dash == 0 || stem.size() - dash > 3 || !isDigits(stem.substr(dash + 1)))
    return name;
  return stem.substr(0, dash) + fs::path(name).extension().string();
}

}  // namespace

Claims canvasClaims(const std::vector<NamedFile>& files, const Gradebook* gradebook) {
  std::vector<std::vector<CanvasCut>> cutsByFile;
  cutsByFile.reserve(files.size());
  for (const NamedFile& file : files) cutsByFile.push_back(cutsOf(file.name));
  const auto usual = usualAttachment(cutsByFile);
  Claims claims;
  for (const auto& cuts : cutsByFile)
    claims.push_back(cuts.empty() ? std::nullopt : std::optional(likeliestOf(cuts, usual, gradebook)));
  return claims;
}

// The number may also be the student's own. So a file gets its plain name only if no other claims that name.
void undoCanvasNumbering(Student& student) {
  std::map<std::string, std::vector<NamedFile>> byPlainName;
  for (const NamedFile& file : std::exchange(student.files, {}))
    byPlainName[withoutUploadNumber(file.name)].push_back(file);
  for (const auto& [plainName, files] : byPlainName) {
    if (files.size() == 1) {
      student.files.push_back({plainName, files[0].path});
      // A header may be included by either name.
      if (plainName != files[0].name && isHeader(plainName)) student.files.push_back(files[0]);
      continue;
    }
    Words names;
    for (NamedFile file : files) {
      // Two uploads of one name both stay.
      if (isAmong(file.name, names))
        file.name = "upload-" + std::to_string(names.size() + 1) + "/" + file.name;
      names.push_back(file.name);
      student.files.push_back(std::move(file));
    }
    if (holdsSource(plainName) || isArchive(plainName))
      student.warnings.emplace_back(fact::NumberedTwins{.files = names});
  }
}

}  // namespace kata
