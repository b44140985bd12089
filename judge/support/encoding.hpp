// Text as people save it, on the way in; text that is safe to show, on the way out.
#pragma once

#include <string>
#include <string_view>

namespace kata {

// Converts UTF-16 to UTF-8, drops a byte-order mark, and ends every line, the last one too, with "\n".
// Binary data comes back unchanged.
std::string cleanText(std::string bytes);

// Replaces the non-breaking and zero-width spaces that come with code copied from a web page.
std::string withPlainSpaces(std::string_view text);

// Valid UTF-8 that neither a terminal nor an XML parser acts on: anything else becomes "\xNN".
std::string printable(std::string_view text);
// The same, with line breaks and tabs escaped too.
std::string printableLine(std::string_view text);

// At most `most` bytes of `text`, cut between characters, with "..." if anything is missing.
std::string shortened(std::string_view text, std::size_t most);

// Columns on a terminal, taking one for each character.
std::size_t displayWidth(std::string_view text);

}  // namespace kata
