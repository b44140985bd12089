// Accepts the exact count, and says if a wrong one has only lost its high bits.
#include "problems/common/checker.hpp"

#include <cstdint>
#include <sstream>

namespace {

std::string remarkOn(std::uint64_t count, std::uint64_t expected) {
  const bool lostHighBits = count == expected % (1U << 16) && count != 0;
  return lostHighBits ? "\nThe two agree in their low 16 bits, as they do when a counter is too narrow." : "";
}

std::string check(std::istream& input, std::istream& answer, std::istream& output) {
  const int n = checker::readTrusted<int>(input);
  const auto expected = checker::readTrusted<std::uint64_t>(answer);
  std::uint64_t count = 0;
  if (auto complaint = checker::readOnlyNumber(output, count); !complaint.empty()) return complaint;
  if (count == expected) return "";
  return "For N = " + std::to_string(n) + " the count is " + std::to_string(expected) + ", not " +
         std::to_string(count) + "." + remarkOn(count, expected);
}

// The count is the last number printed.
std::string checkLeniently(std::istream& input, std::istream& answer, std::istream& output) {
  std::stringstream all;
  all << output.rdbuf();
  const std::string text = all.str();
  const auto last = text.find_last_of("0123456789");
  if (last == std::string::npos) return "The output holds no number.";
  std::size_t first = text.find_last_not_of("0123456789", last) + 1;
  // A sign or a decimal point makes it another number; commas between groups of three do not.
  const auto follows = [&](char mark) {
    return first >= 2 && text[first - 1] == mark && std::isdigit(text[first - 2] & 0xFF) != 0;
  };
  while (follows('.') || (follows(',') && (last - first) % 4 == 2))
    first = text.find_last_not_of("0123456789", first - 2) + 1;
  if (first >= 1 && text[first - 1] == '-' && (first == 1 || text[first - 2] != '-')) --first;
  std::string number = text.substr(first, last + 1 - first);
  std::erase(number, ',');
  std::istringstream read(number);
  return check(input, answer, read);
}

}  // namespace

int main(int argc, char** argv) {
  return checker::run(argc, argv, checker::isLenient(argc, argv) ? checkLeniently : check);
}
