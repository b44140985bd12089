// What an instrumented program counted as it ran.
#pragma once

#include <map>

#include "judge/model/finding.hpp"

namespace kata {

// For each of the user's files, how often each line that holds code ran.
using LineCounts = std::map<std::string, std::map<int, std::uint64_t>>;

// For each line that has branches, whether each was taken. Not every language tells.
using Branches = std::map<std::string, std::map<int, std::vector<bool>>>;

struct FunctionProfile {
  std::string name{};
  std::string file{};
  int firstLine = 0;
  int lastLine = 0;
  // By how many of its own calls were open already. The last of a thousand stands for all that are deeper.
  std::vector<std::uint64_t> callsByDepth{};
  std::uint64_t deepest = 0;  // The most that were open at once.

  std::uint64_t calls() const;
};

// Calls are numbered as they begin, so those below one follow it.
struct CallNode {
  std::size_t function = 0;
  std::uint64_t number = 0;
  std::uint64_t size = 1;  // It, and all the calls below it.
  int depth = 0;
};

struct Profile {
  LineCounts lines{};
  std::vector<FunctionProfile> functions{};  // In the order of the source.
  std::vector<CallNode> tree{};              // By number.
  std::uint64_t smallestKept = 1;            // Calls of a smaller size are left out of the tree.
  std::string stoppedBy{};     // "time", "memory", "output" or "crash". Empty if it ran to its end.
  std::size_t sharedRows = 0;  // Of a result, how many are one and the same object.
  Findings omissions{};        // What the counts leave out, and why.
  Branches branches{};

  std::uint64_t calls() const;
  // The most called of those that call themselves, if any does.
  const FunctionProfile* search() const;
};

// Adds a runtime's record to `profile`. Only the functions in `known` are kept. Each line is one of:
//   calls ID DEEPEST COUNT...     call ID NUMBER SIZE     kept SIZE     stopped WHY     shared COUNT
void addRecord(std::string_view record, const std::map<std::string, FunctionProfile>& known,
               Profile& profile);

}  // namespace kata
