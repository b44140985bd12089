// A user's own repository, as CI sees it.
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class OwnRepository : public FolderTest {
 protected:
  OwnRepository() {
    write("solutions/subsets/mine.py",
          replaceAll(readFile(sourcePath("solutions/subsets/recursion.py")), "Expect", ""));
    write("solutions/subsets/mine.cpp",
          "#include \"part.h\"\nvector<vector<int>> subsets(vector<int>& nums) { return Lister().all(nums); "
          "}\n");
    write("solutions/subsets/part.h", R"(#ifndef PART_H
#define PART_H
struct Lister {
  vector<vector<int>> all(vector<int>& nums) {
    vector<vector<int>> found(1 << nums.size());
    for (size_t i = 0; i < found.size() * nums.size(); ++i)
      if (i / nums.size() >> i % nums.size() & 1) found[i / nums.size()].push_back(nums[i % nums.size()]);
    return found;
  }
  int unused(int a) {
    return a;
  }
  int spare() { return 1; }  // LCOV_EXCL_LINE
#ifdef LOCAL
  void dump() { puts("x"); }
#endif
};
#endif
)");
  }
};

TEST_F(OwnRepository, CoverageCountsHeadersAndMembersThatAreNeverCalled) {
  const Finished finished = kata(splitWords("coverage --fail-under 90 --format json"));
  EXPECT_EQ(finished.code, 1) << finished;
  const auto programs = nlohmann::json::parse(finished.out)["programs"];
  ASSERT_EQ(programs.size(), 2);
  EXPECT_EQ(
      programs[0]["missed"].dump(),
      R"([{"file":"solutions/subsets/part.h","line":10},{"file":"solutions/subsets/part.h","line":11}])");
  EXPECT_EQ(programs[1]["percent"], 100);
  pugi::xml_document xml;
  ASSERT_TRUE(xml.load_string(kata(splitWords("coverage subsets --format cobertura")).out.c_str()));
  EXPECT_EQ(xml.select_nodes("//class[@filename='solutions/subsets/part.h']//line[@hits=0]").size(), 2);
}

TEST_F(OwnRepository, AHelperAndAReadmeAreFineAndAnUnknownFolderIsNamed) {
  write("solutions/subsets/README.md", "# Mine");
  write("solutions/subsets/tools.py", "def doubled(sets, item): return sets + [s + [item] for s in sets]\n");
  write("solutions/subsets/uses.py",
        "from tools import doubled\ndef subsets(nums): return reduce(doubled, nums, [[]])\n");
  const Finished verified = kata({"verify"});
  EXPECT_EQ(verified.code, 0) << verified;
  write("solutions/subset/a.py", "print(1)");
  const Finished measured = kata(splitWords("coverage --format json"));
  EXPECT_EQ(measured.code, 0) << measured;
  EXPECT_THAT(measured.err, HasSubstr("solutions/subset was not measured"));
  const auto report = nlohmann::json::parse(measured.out);
  EXPECT_EQ(report["programs"].size(), 3);
  EXPECT_EQ(report["skipped"], Words{"solutions/subset"});
  EXPECT_EQ(kata(splitWords("coverage --fail-under 1")).code, 1);
  write("solutions/subsets/uses.py", "import tools\ndef subsets(nums): return []\n");
  EXPECT_THAT(kata({"verify", "subsets"}).out,
              AllOf(HasSubstr("has no 'Expect:' line"), Not(HasSubstr("says 'Expect"))));
}

TEST_F(OwnRepository, AMainGuardAndAPragmaAreNotMissed) {
  write("mine.py", R"(def subsets(nums):
    if len(nums) > 99:  # pragma: no cover
        print("large")
        # A comment.
        raise ValueError(
            nums)
    if len(nums) < 99:
        return [list(c) for k in range(len(nums) + 1) for c in combinations(nums, k)]
    else:  # pragma: no cover
        return []
    # pragma: no cover
def spare():
    return "# pragma: no cover"
if __name__ == "__main__":
    print("trial")
)");
  const auto missed = [&](const std::string& problem) {
    return nlohmann::json::parse(
               kata({"coverage", problem, "mine.py", "--format", "json"}).out)["programs"][0]["missed"]
        .dump();
  };
  EXPECT_EQ(missed("subsets"), R"([{"file":"mine.py","line":13}])");
  writeDoubleProblem();
  write("mine.py", "if __name__ == '__main__':\n    if input() == 'x':\n        print(0)\n");
  EXPECT_EQ(missed("double"), R"([{"file":"mine.py","line":3}])");
}

TEST_F(OwnRepository, CoberturaHasBranchesAndPathsFromTheRoot) {
  write("solutions/n-queens-count/a.c",
        "int totalNQueens(int n) {\n  if (n > 99) return 1;\n  if (n > 3) return 2;\n  return 0;\n}\n");
  const Finished finished =
      run("bash", {"-c", "cd solutions/subsets && \"$0\" coverage --format cobertura", builtProgram("kata")});
  pugi::xml_document xml;
  ASSERT_TRUE(xml.load_string(finished.out.c_str())) << finished;
  EXPECT_THAT(finished.out, Not(HasSubstr(path("").string())));
  const auto own = xml.select_node("//class[@filename='solutions/n-queens-count/a.c']").node();
  EXPECT_STREQ(own.select_node(".//line[@number=2]/@condition-coverage").attribute().value(), "50% (1/2)");
  EXPECT_EQ(own.attribute("branch-rate").as_double(), 0.75);
  EXPECT_GE(xml.child("coverage").attribute("branches-valid").as_int(), 4);
}

TEST_F(OwnRepository, EachSummaryOnThePageStandsBelowItsHeading) {
  kata(splitWords("coverage --html c.html"));
  EXPECT_EQ(inBrowser("c.html",
                      "[...page.querySelectorAll('h2')].map(h => "
                      "h.nextElementSibling.innerText.startsWith(h.innerText + ':'))"),
            "true,true");
}

TEST_F(OwnRepository, AProblemForWholeProgramsHasStarters) {
  ASSERT_EQ(kata({"create", "echo"}).code, 0);
  for (const char* name : {"new.cpp", "new.c", "new.py"}) {
    EXPECT_EQ(kata({"new", "echo", name}).code, 0);
    EXPECT_THAT(readFile(path(name)), HasSubstr("Read the input"));
  }
}

TEST_F(OwnRepository, VerifyPutsFailuresOnTheirLines) {
  write("solutions/subsets/a,b.py", "def subsets(nums):\n  raise ValueError('50%\\n::stop')\n");
  const Finished github = kata(splitWords("verify --format github"));
  EXPECT_EQ(github.code, 1);
  EXPECT_THAT(github.out, AllOf(HasSubstr("\n::error file=solutions/subsets/a%2Cb.py,line=2::"),
                                HasSubstr("50%25"), Not(HasSubstr("\n::stop"))));
  EXPECT_THAT(kata(splitWords("submit subsets solutions/subsets/a,b.py --format github")).out,
              testing::StartsWith("::error file=solutions/subsets/a%2Cb.py,line=2::"));
  EXPECT_EQ(nlohmann::json::parse(kata(splitWords("verify --format json")).out)["failures"], 1);
  pugi::xml_document xml;
  ASSERT_TRUE(xml.load_string(kata(splitWords("verify --format junit")).out.c_str()));
  EXPECT_EQ(xml.select_nodes("//testsuite[@tests=3 and @failures=1]/testcase/failure").size(), 1);
}

// tools/coverage-table.py, on a small repository whose solution the judge really measures.
class CoverageGate : public FolderTest {
 protected:
  CoverageGate() {
    writeDoubleProblem();
    for (const char* name :
         {"checker.cpp", "checker_test.cpp", "adapter.py", "adapter_test.py", "generator.py"})
      write(std::string("problems/p/") + name, "");
    write("solutions/p/wrong/a.py", "");
    writeCounts(9, 9, 9);
    measureSolution("print(2 * int(input()))\n");
  }

  // Each file has ten lines, of which so many ran.
  void writeCounts(int checker, int adapter, int module) const {
    const std::string heading = "filename,line_total,line_covered,branch_total,branch_covered\n";
    write("report/files.csv", heading + "judge/a.cpp,900,900,0,0\nproblems/p/checker.cpp,10," +
                                  std::to_string(checker) + ",2,1\n");
    nlohmann::json report;
    for (const auto& [name, ran] :
         {std::pair{"problems/p/adapter.py", adapter}, {"problems/p/module.py", module}}) {
      report["files"][name]["summary"] = {
          {"num_statements", 10}, {"covered_lines", ran}, {"num_branches", 0}, {"covered_branches", 0}};
    }
    write("report/python.json", report.dump());
  }

  void measureSolution(const std::string& source) const {
    const std::string file = write("solutions/p/a.py", source);
    write("report/solutions/p.json", kata({"coverage", "double", file, "--format", "json"}).out);
  }

  Words failingRows() const {
    const Finished finished = run("python3", {sourcePath("tools/coverage-table.py"), "report"});
    Words names;
    for (const auto row : split(finished.out, '\n')) {
      if (contains(row, "FAILS")) names.push_back(splitWords(row).at(1));
    }
    EXPECT_EQ(finished.code, names.empty() ? 0 : 1) << finished;
    return names;
  }
};

TEST_F(CoverageGate, WantsNineLinesInTenOfEachFile) {
  EXPECT_EQ(failingRows(), Words());
  writeCounts(8, 8, 8);
  measureSolution("if not input():\n    print(0)\n");
  EXPECT_EQ(failingRows(), (Words{"problems/p/adapter.py", "problems/p/checker.cpp", "problems/p/module.py",
                                  "solutions/p/a.py"}));
}

TEST_F(CoverageGate, FailsAFileThatWasNotMeasuredAndALowTotal) {
  write("problems/q/checker.py", "");
  write("solutions/p/b.c", "");
  write("report/files.csv", readFile(path("report/files.csv")) + "judge/b.cpp,200,0,0,0\n");
  EXPECT_EQ(failingRows(), (Words{"problems/q/checker.py", "solutions/p/b.c", "all"}));
}

}  // namespace
}  // namespace kata
