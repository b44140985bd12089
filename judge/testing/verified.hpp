// What `kata verify --format json` found.
#pragma once

#include "judge/testing/harness.hpp"

namespace kata {

// The findings of its checks, by their status.
struct Verified {
  explicit Verified(const Finished& finished) : code(finished.code) {
    const auto report = nlohmann::json::parse(finished.out);
    const std::map<std::string, FoundFacts*> byStatus{
        {"good", &good}, {"skipped", &skipped}, {"bad", &bad}, {"unknown", &unknown}};
    for (const auto& check : report.at("checks")) {
      FoundFacts* found = byStatus.at(check.at("status"));
      for (const auto& finding : check.at("findings")) found->json.push_back(finding);
    }
  }

  bool isFlawless() const { return code == 0 && skipped.json.empty(); }

  int code;
  FoundFacts good;
  FoundFacts skipped;
  FoundFacts bad;
  FoundFacts unknown;
};

inline std::ostream& operator<<(std::ostream& stream, const Verified& verified) {
  return stream << "skipped: " << verified.skipped << "\nbad: " << verified.bad
                << "\nunknown: " << verified.unknown;
}

}  // namespace kata
