#include "judge/testing/findings.hpp"

namespace kata {
namespace {

std::string placeOf(const nlohmann::json& finding) {
  return finding.value("file", "") + ":" + std::to_string(finding.value("line", 0));
}

bool hasValues(const nlohmann::json& finding, const nlohmann::json& values) {
  for (const auto& [name, value] : values.items()) {
    if (finding.at("values").at(name) != value) return false;  // A name that the fact lacks throws.
  }
  return true;
}

MATCHER_P3(HasFinding, kind, place, values,
           std::string(negation ? "has no " : "has ") + kind + " " + place + " " + values.dump()) {
  for (const auto& finding : findingsOfKind(arg, kind)) {
    if ((place.empty() || placeOf(finding) == place) && hasValues(finding, values)) return true;
  }
  return false;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const FoundFacts& found) {
  return stream << found.json.dump();
}

std::vector<nlohmann::json> findingsOfKind(const FoundFacts& found, std::string_view kind) {
  std::vector<nlohmann::json> all;
  for (const auto& finding : found.json) {
    if (finding.at("kind") == std::string(kind)) all.push_back(finding);
    if (!finding.contains("details")) continue;
    const auto inner = findingsOfKind(FoundFacts{finding["details"]}, kind);
    all.insert(all.end(), inner.begin(), inner.end());
  }
  return all;
}

FactsMatcher hasFinding(std::string_view kind, const std::string& place, const nlohmann::json& values) {
  return HasFinding(std::string(kind), place, values);
}

}  // namespace kata
