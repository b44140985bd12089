// For tests that use a Builder themselves, and not through `kata`.
#pragma once

#include <cstdlib>

#include "judge/language/builder.hpp"
#include "judge/testing/harness.hpp"

namespace kata {

// It shares the cache of the programs that FolderTest starts.
inline Builder builderForTests() {
  const std::string cache = environmentVariable("KATA_TEST_CACHE");
  setenv("XDG_CACHE_HOME", cache.empty() ? sourcePath("build/test-cache").c_str() : cache.c_str(), 1);
  return {};
}

}  // namespace kata
