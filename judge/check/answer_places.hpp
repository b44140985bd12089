// The places in an output at which its answer may stand, among prompts, labels and times.
//
// No place depends on the answer that is expected. So to print many numbers gains a program nothing.
#pragma once

#include "judge/model/problem.hpp"
#include "judge/model/reading.hpp"

namespace kata {

AnswerShape shapeOfAnswers(const Words& answers);

// Those worth trying for a program that printed `output`, the simplest first.
std::vector<AnswerPlace> answerPlaces(const AnswerShape& shape, std::string_view output);

// What stands at that place, written as the problem's answers are. Empty if the output has no such place.
std::string answerAt(const Problem& problem, const AnswerShape& shape, const AnswerPlace& place,
                     std::string_view output);

// Whether the answer's values stand anywhere in the output. That proves nothing, but is worth a look.
bool showsAnswer(const AnswerShape& shape, bool isInAnyOrder, std::string_view answer,
                 std::string_view output);

}  // namespace kata
