// One C or C++ file, as an object file.
#pragma once

#include "judge/language/native/compilation.hpp"

namespace kata {

struct Unit : Attempt {
  std::string name{};
  Part part{};
  fs::path object{};
  Symbols symbols{};
  Words windowsHabits{};
  bool includesTestlib = false;
  bool hasEntryPoint = false;  // The problem's driver can call it.
  Binding binding{};

  bool hasMain() const { return symbols.defined.contains("main"); }
};

// In `workspace` if one is given, which must hold the source. Otherwise through the cache.
Unit compileUnit(const SharedParts& parts, const Submission& source, const std::string& name,
                 const Part& workspace = nullptr);

}  // namespace kata
