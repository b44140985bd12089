// Reads N and a seed, and prints the submission's estimate.
#include <iomanip>
#include <iostream>

namespace kata_entry {

void solve(int n, unsigned long seed);

void printEstimate(double estimate) { std::cout << std::setprecision(10) << estimate << '\n'; }

}  // namespace kata_entry

int main() {
  int n = 0;
  unsigned long seed = 0;
  if (!(std::cin >> n >> seed) || n < 1) {
    std::cerr << "The input must be N, a whole number from 1 up, and a seed.\n";
    return 1;
  }
  kata_entry::solve(n, seed);
}
