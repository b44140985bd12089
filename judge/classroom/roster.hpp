// From the files and folders of a command line to the rows of a scoreboard.
#pragma once

#include "judge/language/builder.hpp"

namespace kata {

struct Entrant {
  std::string file;
  std::optional<Finding> refusal{};  // Why it will not be judged, if that is known already.
};

// Why a file will not be judged, if its name says so.
std::optional<Finding> refusalByName(const std::string& file);

// A folder stands for the source files and archives below it, and for anything else there that may be
// someone's work.
std::vector<Entrant> roster(Builder& builder, const Words& operands);

}  // namespace kata
