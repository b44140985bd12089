#include <set>

#include "problems/common/placement.hpp"
#include "report/testing/published.hpp"
#include "solver/algorithms.hpp"

namespace queens {
namespace {

TEST(Listers, GiveEverySolutionOnce) {
  for (const Lister& lister : listers()) {
    for (int n = 1; n <= 8; ++n) {
      const auto boards = lister.run(n);
      EXPECT_EQ(boards.size(), publishedCount(n)) << lister.name << n;
      EXPECT_EQ(std::set(boards.begin(), boards.end()).size(), boards.size()) << lister.name << n;
      for (const auto& board : boards) {
        ASSERT_EQ(std::ssize(board), n * n);
        std::vector<int> columns;
        for (int i = 0; i < n * n; ++i) {
          if (board[i] != 0) columns.push_back(i - n * static_cast<int>(columns.size()));
        }
        EXPECT_EQ(std::ssize(columns), n);
        EXPECT_EQ(faultIn(columns), "") << lister.name;
      }
    }
  }
}

}  // namespace
}  // namespace queens
