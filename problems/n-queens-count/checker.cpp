// Accepts the exact count, and names the likely cause of some common wrong ones.
#include "problems/common/checker.hpp"

#include <cstdint>

namespace {

std::string likelyCause(std::uint64_t count, std::uint64_t expected, int n) {
  if (count == expected % (1U << 16) && count != 0)
    return "\nThe two agree in their low 16 bits: a counter is too narrow.";
  if (n % 2 == 1 && count != 0 && count <= 2 * expected) {
    return "\nIf you double by symmetry: N is odd, and the middle column is its own mirror image.";
  }
  return "";
}

std::string check(std::istream& input, std::istream& answer, std::istream& output) {
  const int n = checker::readTrusted<int>(input);
  const auto expected = checker::readTrusted<std::uint64_t>(answer);
  std::uint64_t count = 0;
  if (auto complaint = checker::readOnlyNumber(output, count); !complaint.empty()) return complaint;
  if (count == expected) return "";
  return "For N = " + std::to_string(n) + " the count is " + std::to_string(expected) + ", not " +
         std::to_string(count) + "." + likelyCause(count, expected, n);
}

}  // namespace

int main(int argc, char** argv) { return checker::run(argc, argv, check); }
