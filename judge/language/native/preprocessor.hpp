// Asks the compiler's preprocessor about a submission. It sees none of the system's headers, so it is quick.
#pragma once

#include <map>

#include "judge/language/builder.hpp"

namespace kata {

// What a file includes, by itself or through others.
struct Includes {
  Words found{};    // The submission's files, by their names in the build.
  Words missing{};  // All others, as they are written. The system's headers are among them.
};

// For each of `files`. One that the preprocessor cannot read includes nothing.
std::map<std::string, Includes> includesOf(Builder& builder, const Submission& source, const Words& files);
Includes includesOf(Builder& builder, const Submission& source, const std::string& file);

// Whether the code of `file` itself has one of these names. Comments, strings and lines that are turned off
// do not count.
bool usesName(Builder& builder, const Submission& source, const std::string& file, const Words& names);
// Whether `#if CONDITION` would hold at the end of `file`.
bool holdsAfter(Builder& builder, Submission source, const std::string& file, const std::string& condition);

// What a compiler's -M or -MD writes: for each rule, the files after the colon.
std::vector<Words> readMakeRules(std::string_view text);

}  // namespace kata
