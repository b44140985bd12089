#include "judge/model/verdict.hpp"

#include <array>

namespace kata {
namespace {

constexpr std::array<std::string_view, 8> kCodes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"};

}  // namespace

std::string_view codeOf(Verdict verdict) { return kCodes.at(static_cast<std::size_t>(verdict)); }

std::optional<Verdict> parseVerdict(std::string_view code) {
  for (std::size_t i = 0; i < kCodes.size(); ++i) {
    if (kCodes[i] == code) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

int exitCodeOf(Verdict verdict) { return verdict == Verdict::AC ? 0 : verdict == Verdict::JE ? 3 : 1; }

}  // namespace kata
