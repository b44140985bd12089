#pragma once

#include <string>
#include <vector>

namespace kata {

// Parses the arguments after the program's name, runs that command, and returns its exit code.
int dispatch(const std::string& program, std::vector<std::string> arguments);

}  // namespace kata
