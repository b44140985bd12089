// What `kata replay` prints and writes.
#pragma once

#include "judge/inspect/replay.hpp"
#include "judge/output/message.hpp"

namespace kata {

struct Replayed {
  const Problem& problem;
  const Submission& source;
  const Replay& replay;
  bool isJudged = true;  // Otherwise it is known only how the run ended, and not whether its answer is right.
};

// The file, the test and the verdict.
std::string replayHeadline(const Replayed& replayed);
// The start of the test's input.
std::string replayInput(const Replayed& replayed);
// Past `mostCalls` lines, the tree is cut.
std::string replayText(const Replayed& replayed, std::size_t mostCalls);
std::string replayJson(const Replayed& replayed);
std::string replayHtml(const Replayed& replayed);

// Below the tree, where no page was asked for.
std::string stepToReplayPage(const std::string& command);
std::string wrotePageLine(const fs::path& page);

}  // namespace kata
