// Matchers for the findings that `kata` prints as JSON:
//   EXPECT_THAT(row.findings, Has<fact::NearName>({{"name", "Pairs"}}));
//   EXPECT_THAT(row.findings, HasAt<fact::Diagnostic>("mine.cpp:3"));
//   EXPECT_THAT(valuesOf<fact::Rejected>(row.findings).value("message", ""), HasSubstr("diagonal"));
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

namespace kata {

// Wraps the array, so that a failing test prints it as JSON.
struct FoundFacts {
  nlohmann::json json = nlohmann::json::array();
};

std::ostream& operator<<(std::ostream& stream, const FoundFacts& found);

using FactsMatcher = testing::Matcher<const FoundFacts&>;

// The findings of this kind, at any depth of details.
std::vector<nlohmann::json> findingsOfKind(const FoundFacts& found, std::string_view kind);
// `place` is "FILE:LINE", or empty for any. Values that are not named may be anything.
FactsMatcher hasFinding(std::string_view kind, const std::string& place, const nlohmann::json& values);

template <class Fact>
FactsMatcher Has(const nlohmann::json& values = nlohmann::json::object()) {
  return hasFinding(Fact::kKind, "", values);
}

template <class Fact>
FactsMatcher HasAt(const std::string& place, const nlohmann::json& values = nlohmann::json::object()) {
  return hasFinding(Fact::kKind, place, values);
}

// Of the first finding of this kind. An empty object if there is none.
template <class Fact>
nlohmann::json valuesOf(const FoundFacts& found) {
  const auto all = findingsOfKind(found, Fact::kKind);
  return all.empty() ? nlohmann::json::object() : all[0].at("values");
}

}  // namespace kata
