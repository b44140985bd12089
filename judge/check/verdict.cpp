#include "judge/check/verdict.hpp"

#include <array>

namespace kata {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kVerdictWords{
    {{"AC", "accepted"},
     {"WA", "wrong answer"},
     {"TLE", "time limit exceeded"},
     {"MLE", "memory limit exceeded"},
     {"OLE", "output limit exceeded"},
     {"RE", "runtime error"},
     {"CE", "compile error"},
     {"JE", "judge error"}}};

}  // namespace

std::string_view codeOf(Verdict verdict) { return kVerdictWords.at(static_cast<std::size_t>(verdict)).first; }

std::string_view nameOf(Verdict verdict) {
  return kVerdictWords.at(static_cast<std::size_t>(verdict)).second;
}

std::optional<Verdict> parseVerdict(std::string_view code) {
  for (std::size_t i = 0; i < kVerdictWords.size(); ++i) {
    if (kVerdictWords[i].first == code) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

int exitCodeOf(Verdict verdict) { return verdict == Verdict::AC ? 0 : verdict == Verdict::JE ? 3 : 1; }

}  // namespace kata
