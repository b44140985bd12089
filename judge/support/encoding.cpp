#include "judge/support/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/text.hpp"

namespace kata {
namespace {

struct Character {
  char32_t code;
  std::size_t length;
  bool valid;
};

bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

// An invalid sequence yields its first byte alone.
Character firstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  const Character invalid{lead, 1, false};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return invalid;
  char32_t code = lead & (0xFFU >> (length + 1));
  for (std::size_t i = 1; i < length; ++i) {
    if (!isContinuation(text[i])) return invalid;
    code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return invalid;
  return {code, length, true};
}

void appendUtf8(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(more == 0 ? code : (0xFF80U >> more) | code >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto unit = [&](std::size_t at) {
    return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) << 8 |
                                 static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]));
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    }
    appendUtf8(text, code);
  }
  return text;
}

// Without a byte-order mark, UTF-16 shows as a zero in every other byte of its opening ASCII.
bool startsAsUtf16(std::string_view bytes, std::size_t zeroAt) {
  if (bytes.size() < 4 || bytes.size() % 2 != 0) return false;
  for (std::size_t i = 0; i < 4; ++i) {
    if (i % 2 == zeroAt ? bytes[i] != '\0' : bytes[i] < '\t') return false;
  }
  return true;
}

bool isHarmless(char32_t code) {
  if (code < 0x20) return code == '\n' || code == '\t';
  const bool control = code >= 0x7F && code <= 0x9F;
  const bool reordersText = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return !control && !reordersText && code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

std::string cleanText(std::string bytes) {
  const bool bigEndian = bytes.starts_with("\xFE\xFF") || startsAsUtf16(bytes, 0);
  if (bigEndian || bytes.starts_with("\xFF\xFE") || startsAsUtf16(bytes, 1)) {
    std::string decoded = fromUtf16(bytes, bigEndian);
    if (decoded.find('\0') == std::string::npos) bytes = std::move(decoded);
  }
  if (bytes.find('\0') != std::string::npos) return bytes;
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (bytes.ends_with('\x1A')) bytes.pop_back();  // The end-of-file mark of DOS tools.
  if (contains(bytes, "\r")) {
    bytes = replaceAll(replaceAll(std::move(bytes), "\r\r\n", "\n"), "\r\n", "\n");
    std::replace(bytes.begin(), bytes.end(), '\r', '\n');
  }
  if (!bytes.empty() && bytes.back() != '\n') bytes += '\n';
  return bytes;
}

std::string withPlainSpaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [code, length, valid] = firstCharacter(text);  // A lone 0xA0 is Latin-1's.
    if (code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000) {
      plain += ' ';
    } else if (code != 0x200B && code != 0xFEFF) {
      plain += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return plain;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [code, length, valid] = firstCharacter(text);
    if (valid && isHarmless(code)) {
      safe += text.substr(0, length);
    } else {
      for (const char byte : text.substr(0, length)) safe += fmt::format("\\x{:02x}", byte & 0xFF);
    }
    text.remove_prefix(length);
  }
  return safe;
}

std::string printableLine(std::string_view text) {
  return replaceAll(replaceAll(printable(text), "\n", "\\n"), "\t", "\\t");
}

std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  for (int step = 0; step < 3 && most > 0 && isContinuation(text[most]); ++step) --most;
  return std::string(text.substr(0, most)) + "...";
}

std::size_t displayWidth(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), isContinuation));
}

}  // namespace kata
