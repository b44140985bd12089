// A recorded value, for a line of text and for JSON.
#pragma once

#include "judge/model/trace.hpp"
#include "judge/output/json.hpp"

namespace kata {

// Of about `width` bytes at most. It is safe for a terminal.
std::string valueOnOneLine(const Trace& trace, int value, std::size_t width);
// Any container is an array, but a map or a record is an object. docs/replay.md has the rest.
Json valueAsJson(const Trace& trace, int value);
// For the word of an unknown value, why it is not shown.
std::string whyNotShown(const std::string& word);

}  // namespace kata
