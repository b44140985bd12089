// Reads N and a seed, and prints the submission's columns on one line, or "none".
#include <iostream>
#include <string>

namespace {

std::string line;

}  // namespace

namespace kata_entry {

void solve(int n, unsigned long seed);

void printColumn(long long column) {
  if (!line.empty()) line += ' ';
  line += std::to_string(column);
}

}  // namespace kata_entry

int main() {
  int n = 0;
  unsigned long seed = 0;
  if (!(std::cin >> n >> seed) || n < 1) {
    std::cerr << "The input must be N, a whole number from 1 up, and a seed.\n";
    return 1;
  }
  kata_entry::solve(n, seed);
  std::cout << (line.empty() ? "none" : line.c_str()) << '\n';
}
