// Runs a compiler, or a tool like one, in the sandbox.
#pragma once

#include "judge/model/finding.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace kata {

constexpr Limits kToolLimits{20, 2048 * kMiB, kMiB};

struct ToolResult {
  bool succeeded = false;
  std::string output{};
  std::string errors{};
  std::optional<Finding> exceeded{};  // The limit that ended it, if one did.
};

// `job` may also start processes, and write in `workspace`, where it runs. A full disk is a JudgeError.
ToolResult runTool(Job job, const fs::path& workspace, const Limits& limits = kToolLimits);

}  // namespace kata
