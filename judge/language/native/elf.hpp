// What the compiler's output says of a submission. No text search could say it reliably.
#pragma once

#include <map>
#include <set>
#include <string>

#include "judge/support/files.hpp"
#include "judge/support/text.hpp"

namespace kata {

struct Symbols {
  std::set<std::string> defined;  // Global symbols, inline functions and templates left out.
  std::set<std::string> offered;  // Those too.
  std::set<std::string> needed;
  std::multimap<std::string, std::uint64_t> functions;  // With their addresses; local ones too.
  Words strings;                                        // Its string literals, if it was optimised.
  std::uint64_t memoryBytes = 0;                        // Its code and globals, once loaded.
};

Symbols readSymbols(const fs::path& object);

}  // namespace kata
