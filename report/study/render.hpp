#pragma once

#include "judge/support/files.hpp"

namespace study {

// Fills `report`/write-up.md.in with the samples in `data`. Writes README.md to `output`, and to its
// figures/ the boards as SVG and a gnuplot script for each chart.
void render(const kata::fs::path& report, const kata::fs::path& data, const kata::fs::path& output);

}  // namespace study
