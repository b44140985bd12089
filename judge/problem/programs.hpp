// A problem's own programs: its checkers, validators and example submissions.
#pragma once

#include "judge/model/problem.hpp"

namespace kata {

// A file or a folder, with the problem's constants filled in. One that cannot be read is a JudgeError.
Submission loadOwnProgram(const Problem& problem, const fs::path& path);

// Why the judge cannot build a package's program, if it cannot: a script, another language or a broken link.
std::optional<Finding> obstacleTo(const fs::path& program);

// With each {{name}} replaced.
std::string withConstants(const Problem& problem, std::string text);

// Whether `name`, or a folder above it, matches a pattern of submissions.yaml: with * and {a,b}.
bool matchesPattern(const std::string& pattern, const std::string& name);

}  // namespace kata
