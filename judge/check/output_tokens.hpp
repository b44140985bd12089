// Cuts what homework prints into numbers, words and the ends of rows.
#pragma once

#include "judge/support/text.hpp"

namespace kata {

struct OutputToken {
  enum class Kind { Number, Word, RowEnd, EmptyRow, Mark };

  Kind kind;
  std::string text{};
};

using OutputTokens = std::vector<OutputToken>;

// A row ends with its line, or with a closing bracket. With `hasThousands`, "1,234" is one number.
OutputTokens tokensIn(std::string_view text, bool hasThousands);

// Without the codes that colour a terminal's text.
std::string withoutColours(std::string_view text);

}  // namespace kata
