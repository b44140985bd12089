// Where #include lines lead. The compiler gets copies of those files, and sees no others of the user's.
#pragma once

#include "judge/language/source.hpp"

namespace kata {

// Whether it is C or C++, or a header.
bool isNative(const fs::path& path);

// The names in the build that a missing #include may stand for.
Words candidatesFor(const Submission& source, const std::string& included);

// Makes a project's includes work as they did under its own Makefile or on Windows: by the end of a path, in
// any case, with either slash. Returns the files that some other file includes.
Words resolveIncludes(Builder& builder, Submission& project);

}  // namespace kata
