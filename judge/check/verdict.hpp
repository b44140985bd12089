#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kata {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE };

// A verdict, and its reason in words.
struct Finding {
  Verdict verdict = Verdict::AC;
  std::string message{};
};

std::string_view codeOf(Verdict verdict);  // "WA"
std::string_view nameOf(Verdict verdict);  // "wrong answer"
std::optional<Verdict> parseVerdict(std::string_view code);
int exitCodeOf(Verdict verdict);

}  // namespace kata
