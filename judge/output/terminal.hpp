// How a verdict looks on a terminal.
#pragma once

#include "judge/check/verdict.hpp"
#include "judge/support/console.hpp"

namespace kata {

inline std::string coloured(Verdict verdict, std::string_view text) {
  return coloured(verdict == Verdict::AC ? Colour::Green : Colour::Red, text);
}

inline std::string mark(Verdict verdict) { return coloured(verdict, verdict == Verdict::AC ? "✓" : "✗"); }

}  // namespace kata
