// The fenced blocks of the manual, so that tests can run what a reader would type.
#pragma once

#include "judge/support/text.hpp"

namespace kata {

struct ManualBlock {
  std::string language;  // The word after the opening fence.
  std::string file;      // If the paragraph above it is only a path in backquotes and a colon.
  std::string text;
};

// `page` is a path in the checkout.
std::vector<ManualBlock> blocksOfPage(const std::string& page);

}  // namespace kata
