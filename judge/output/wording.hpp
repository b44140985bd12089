// Findings and figures in words. All that comes from here is printable.
#pragma once

#include "judge/model/result.hpp"

namespace kata {

// Its place, its sentence, its line of code and its details.
std::string worded(const Finding& finding);
Words allWorded(const Findings& findings);
// On stderr.
void warnOf(const Finding& finding);

std::string_view nameOf(Verdict verdict);    // "wrong answer"
std::string verdictInFull(Verdict verdict);  // "wrong answer (WA)"
// Green or red, on a terminal.
std::string coloured(Verdict verdict, std::string_view text);
std::string mark(Verdict verdict);

// As lines, each indented by two. The first `leftColumns`, and the last, stand to the left.
std::string aligned(const std::vector<Words>& rows, std::size_t leftColumns = 0);

std::string formatTime(double milliseconds);
std::string formatCount(std::uint64_t count);                           // "1,234"
std::string formatCount(std::uint64_t count, const std::string& noun);  // "1 call", "1,234 calls"
// A sentence, after a space, on why a counted run did not end. Empty if it did.
std::string stoppedText(const std::string& stoppedBy);
std::string formatMemory(std::uint64_t kibibytes);

}  // namespace kata
