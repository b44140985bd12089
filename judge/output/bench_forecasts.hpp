// A forecast of `kata bench`, with its working.
#pragma once

#include "judge/inspect/bench_rows.hpp"
#include "judge/output/json.hpp"

namespace kata {

// A heading, and the lines below it.
Words forecastLines(const Prediction& prediction, double size);
// `unit` is the name of the field that holds the value.
Json forecastJson(const Prediction& prediction, double size, const char* unit);

}  // namespace kata
