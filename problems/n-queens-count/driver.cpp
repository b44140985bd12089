// Reads N, and prints the submission's count.
#include <iostream>

namespace kata_entry {

void solve(int n);

void printCount(unsigned long long count) { std::cout << count << '\n'; }

}  // namespace kata_entry

int main() {
  int n = 0;
  if (!(std::cin >> n) || n < 1) {
    std::cerr << "The input must be N, a whole number from 1 up.\n";
    return 1;
  }
  kata_entry::solve(n);
}
