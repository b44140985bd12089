// Runs a language's parser in the sandbox, and keeps what it wrote in the cache.
#pragma once

#include "judge/language/builder.hpp"
#include "judge/model/outline.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace kata {

// The parser runs in a copy of the submission. There, this file names the user's own files, each before a
// NUL.
inline constexpr const char* kOwnFilesList = "kata-own-files";

// `parser` prints the record of `file`. Its arguments and `identity` must show all else that the record
// depends on. A parser that fails is a JudgeError, whose reason is the last line that it wrote to stderr.
Outline runParser(Builder& builder, const Job& parser, const std::string& identity, const Submission& source,
                  const SourceFile& file);

// The last line of a tool's errors, which is where Python puts the cause.
std::string lastErrorLine(std::string_view errors);

}  // namespace kata
