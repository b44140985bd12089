// `kata submit --watch`.
#pragma once

#include "judge/cli/request.hpp"

namespace kata {

// Judges once. What it does after calling its second argument is of no hurry, and a save may cut it short.
using Round = std::function<void(const Request&, const std::function<void()>&)>;

// Until `q` is pressed, or a signal comes.
void watch(Request request, Builder& builder, const Round& round);

}  // namespace kata
