// From the files and folders of a command line to the rows of a scoreboard.
#pragma once

#include <string>
#include <vector>

namespace kata {

struct Entrant {
  std::string file;
  std::string refusal{};  // Why it will not be judged, if that is known already.
};

// A folder stands for the C++ files below it, and for anything else there that may be someone's work.
std::vector<Entrant> roster(const std::vector<std::string>& operands);

}  // namespace kata
