#include "solver/algorithms.hpp"

#include <charconv>
#include <sstream>

// CMake compiles each solution with its entry point renamed, and lists it here from its opening comment.
#include "solution_tables.inc"

namespace queens {
namespace {

template <class Number>
Number parseWithin(const std::string& text, const std::string& what, Number least, Number most) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  std::ostringstream message;
  message.precision(12);
  message << what << " must be a " << (std::is_integral_v<Number> ? "whole " : "") << "number from " << least
          << " to " << most << ", not '" << text << "'";
  throw Refusal(message.str());
}

}  // namespace

int parseN(const std::string& text, const std::string& algorithm, int largestN) {
  return parseWithin(text, "for " + algorithm + ", N", 1, largestN);
}

Range parseRange(const std::string& text, const std::string& algorithm, int largestN) {
  const auto dots = text.find("..");
  const int first = parseN(text.substr(0, dots), algorithm, largestN);
  const int last = dots == std::string::npos ? first : parseN(text.substr(dots + 2), algorithm, largestN);
  if (last < first) throw Refusal("the range " + text + " runs backwards");
  return {first, last};
}

std::uint64_t parseWhole(const std::string& text, const std::string& what, std::uint64_t least,
                         std::uint64_t most) {
  return parseWithin(text, what, least, most);
}

double parseReal(const std::string& text, const std::string& what, double least, double most) {
  return parseWithin(text, what, least, most);
}

}  // namespace queens
