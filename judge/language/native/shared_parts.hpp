// The flags of C and C++ builds, and the parts that all of a problem's programs have in common.
#pragma once

#include "judge/language/language.hpp"
#include "judge/language/native/toolchain.hpp"

namespace kata {

inline constexpr const char* kDerivedEntryHeader = "kata/derived_entry.hpp";

class SharedParts {
 public:
  explicit SharedParts(const Recipe& itsRecipe);

  Words compileFlags() const;
  // The problem's headers and the judge's own: the only ones, beyond the system's, that a compiler may read.
  Part headers() const;
  Words headerArguments(const fs::path& headers) const;
  Part runtime(const std::string& name) const;  // NAME.o, from runtime/NAME.cpp
  // The one that this flavour adds, if any.
  std::string flavoursRuntime() const;
  Part driver() const;  // driver.o

  // `includes` is named after its content, so its path among the arguments is enough for the cache's key.
  Part compileOnce(const std::string& product, const std::vector<SourceFile>& files, const Words& arguments,
                   const Part& includes) const;
  // A hash of all that a unit's compilation takes from here.
  std::string identity() const;

  const Recipe& recipe;
  const Toolchain& toolchain;

 private:
  std::vector<SourceFile> headers_;
};

// Those that a compiler's -MD has listed in `workspace`.
Words filesRead(const fs::path& workspace);
// Those with an absolute path outside `ignored`.
Words systemFilesAmong(const Words& files, const std::vector<fs::path>& ignored);

}  // namespace kata
