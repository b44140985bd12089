#include "judge/classroom/blackboard.hpp"

#include <algorithm>
#include <set>

#include "judge/support/encoding.hpp"

namespace kata {
namespace {

constexpr std::string_view kEnglishAttempt = "attempt";

bool opensWithTime(std::string_view text) {
  constexpr std::string_view kShape = "0000-00-00-00-00-00";
  if (text.size() < kShape.size()) return false;
  for (std::size_t i = 0; i < kShape.size(); ++i) {
    if (kShape[i] == '0' ? !isDigits(text.substr(i, 1)) : text[i] != '-') return false;
  }
  return true;
}

struct Attempt {
  std::string word;
  Claim claim;  // Its id is not yet known.
};

std::optional<Attempt> attemptIn(const std::string& path) {
  const auto parts = split(std::string_view(path).substr(0, path.find('/')), '_');
  for (std::size_t i = 2; i + 1 < parts.size(); ++i) {
    const std::string_view time = parts[i + 1];
    if (!opensWithTime(time) && !(parts[i] == kEnglishAttempt && isDigits(time.substr(0, 1)))) continue;
    Claim claim{.owner = path.substr(0, parts[i].data() - path.data() - 1), .attempt = std::string(time)};
    const std::size_t end = time.data() - path.data() + time.size();
    if (end < path.size()) {
      claim.file = path.substr(end + 1);
    } else {
      claim.attempt = fs::path(time).stem();
      if (!time.ends_with(".txt")) claim.file = time;
    }
    return Attempt{std::string(parts[i]), claim};
  }
  return std::nullopt;
}

// Only a word that all attempts share is Blackboard's. Any other may be a student's name.
std::string commonestWord(const std::vector<std::optional<Attempt>>& attempts) {
  std::map<std::string, std::size_t> counts;
  std::string commonest(kEnglishAttempt);
  for (const auto& attempt : attempts) {
    if (attempt && ++counts[attempt->word] > counts[commonest]) commonest = attempt->word;
  }
  return commonest;
}

// Both parts of ASSIGNMENT_USERNAME may hold "_". The assignment is an opening that all share: the one that
// leaves the most usernames of the gradebook, or else the longest.
std::size_t assignmentLength(const std::set<std::string>& owners, const Gradebook* gradebook) {
  const std::string& first = *owners.begin();
  std::size_t best = 0;
  std::size_t mostKnown = 0;
  for (auto cut = first.find('_'); cut != std::string::npos; cut = first.find('_', cut + 1)) {
    std::size_t known = 0;
    for (const std::string& owner : owners) {
      if (!owner.starts_with(first.substr(0, cut + 1))) return best;
      if (gradebook != nullptr && gradebook->find(owner.substr(cut + 1)) != nullptr) ++known;
    }
    if (known > mostKnown || mostKnown == 0) best = cut + 1;
    mostKnown = std::max(mostKnown, known);
  }
  return best;
}

// Its first line is "Name: Full Name (username)", with the label in any language.
void readReceipt(const fs::path& receipt, Claim& claim) {
  const std::string text = receipt.empty() ? "" : cleanText(readFile(receipt, 4096));
  for (auto line : split(text, '\n')) {
    line = trim(line);
    const auto colon = line.find(':');
    const auto open = line.rfind('(');
    if (open == std::string_view::npos || colon > open || !line.ends_with(')')) continue;
    const std::string username(line.substr(open + 1, line.size() - open - 2));
    if (!lowerCase(claim.owner).ends_with("_" + lowerCase(username))) continue;
    claim.name = trim(line.substr(colon + 1, open - colon - 1));
    claim.id = username;
    return;
  }
}

}  // namespace

Claims blackboardClaims(const std::vector<NamedFile>& files, const Gradebook* gradebook) {
  std::vector<std::optional<Attempt>> attempts;
  attempts.reserve(files.size());
  for (const NamedFile& file : files) attempts.push_back(attemptIn(file.name));
  const std::string word = commonestWord(attempts);

  Claims claims(files.size());
  std::set<std::string> owners;
  std::map<std::string, Claim> receipts;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!attempts[i] || attempts[i]->word != word) continue;
    Claim& claim = claims[i].emplace(attempts[i]->claim);
    owners.insert(claim.owner);
    if (claim.file.empty()) readReceipt(files[i].path, claim);
    if (!claim.id.empty()) receipts[claim.owner] = claim;
  }
  if (owners.empty()) return claims;

  const std::size_t length = assignmentLength(owners, gradebook);
  for (auto& claim : claims) {
    if (!claim) continue;
    if (const auto receipt = receipts.find(claim->owner); receipt != receipts.end()) {
      claim->id = receipt->second.id;
      claim->name = receipt->second.name;
    } else {
      claim->id = claim->owner.substr(length > 0 ? length : claim->owner.rfind('_') + 1);
      claim->name = claim->id;
    }
  }
  return claims;
}

}  // namespace kata
