// Accepts a number within 5% of the exact count.
#include "problems/common/checker.hpp"

#include <cmath>
#include <sstream>

namespace {

constexpr double kTolerance = 0.05;

std::string check(std::istream& input, std::istream& answer, std::istream& output) {
  const int n = checker::readTrusted<int>(input);
  const auto exact = checker::readTrusted<double>(answer);
  double estimate = 0;
  if (auto complaint = checker::readOnlyNumber(output, estimate); !complaint.empty()) return complaint;
  if (std::abs(estimate - exact) <= kTolerance * exact) return "";
  std::ostringstream text;
  text
      << "For N = " << n << " the count is " << exact << ", so an estimate must lie from "
      << exact * (1 - kTolerance) << " to " << exact * (1 + kTolerance) << ". Yours is " << estimate << ".\n"
      << "If other seeds miss on the same side, it is biased. If not, it needs more samples, or better ones.";
  return text.str();
}

}  // namespace

int main(int argc, char** argv) { return checker::run(argc, argv, check); }
