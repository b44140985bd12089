#pragma once

#include <optional>
#include <string_view>

namespace kata {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE };

std::string_view codeOf(Verdict verdict);  // "WA"
std::optional<Verdict> parseVerdict(std::string_view code);
int exitCodeOf(Verdict verdict);

}  // namespace kata
