#pragma once

#include <nlohmann/json.hpp>

#include "judge/testing/harness.hpp"

namespace kata {

inline constexpr const char* kSquares =
    "def square(n):\n    total = 0\n    for i in range(abs(n)):\n        for j in range(abs(n)):\n"
    "            if i >= 0 and j >= 0:\n                total += 1\n    return total\n";

// The starter passes the test 0. Level 1 has 3 points, and level 2 has 1.
class Grading : public FolderTest {
 protected:
  Grading() {
    write("p/problem.yaml",
          "name: Squares\nfunctions: [int square(int n)]\nlevels: [{points: 3}, {points: 1}]\n");
    for (const auto& [name, n] : std::map<std::string, int>{{"p/sample/1", 1},
                                                            {"p/level-1/0", 0},
                                                            {"p/level-1/2", 2},
                                                            {"p/level-1/3", 3},
                                                            {"p/level-2/4", 4},
                                                            {"secret/731", 731}}) {
      write(name + ".in", std::to_string(n));
      write(name + ".ans", std::to_string(n * n));
    }
  }

  // Each student's fields, by name.
  std::map<std::string, nlohmann::json> graded(const std::string& download, const Words& more = {}) {
    const Finished finished =
        kata(Words{"grade", "p", download, "--out", "o", "--format", "json", "--no-explain"} + more);
    EXPECT_EQ(finished.code, 0) << finished;
    report = nlohmann::json::parse(finished.out);
    std::map<std::string, nlohmann::json> students;
    for (const auto& student : report["students"]) students[student["name"]] = student;
    return students;
  }

  // Into the download d, as Moodle names it.
  void hand(const std::string& who, const std::string& file, const std::string& text) const {
    write("d/" + who + "_assignsubmission_file_/" + file, text);
  }

  nlohmann::json report;
};

}  // namespace kata
