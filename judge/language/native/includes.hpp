// #include lines, and the files that they lead to. The compiler gets copies of those, and sees no others.
#pragma once

#include <map>

#include "judge/language/source.hpp"

namespace kata {

struct Include {
  std::string name;
  bool quoted = false;

  bool operator==(const Include&) const = default;
};

// Whatever #if they stand under.
std::vector<Include> includesIn(std::string_view text);
// Each comment becomes a space, and its line breaks. Literals stay.
std::string withoutComments(std::string_view text);

// Whether it is C or C++, or a header.
bool isNative(const fs::path& path);

// Makes a project's includes work as they did under its own Makefile or on Windows: by the end of a path, in
// any case, with either slash. Returns the files that each one includes.
std::map<std::string, Words> resolveIncludes(Submission& project);

}  // namespace kata
