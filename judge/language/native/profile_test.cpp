// What the outline adds to gcov's counts, and where it makes gdb stop.
#include "judge/language/native/facts.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

constexpr const char* kWithUnusedCode = R"(struct Unused {
  int get(int n) {
    const char* brace = "}";  // }
    return n + *brace;
  }
};
#if 0
int never() { return 0; }
#endif
constexpr int two() { return 2; }
int twice(int n) {
  const char* marker = "LCOV_EXCL_START";
  if (n < 0) {
    n = -n;  // LCOV_EXCL_LINE
    n += *marker;
  }
  constexpr int factor = two();
  return factor * n;
}
)";

class NativeProfile : public FolderTest {
 protected:
  NativeProfile() {
    write("p/problem.yaml", "name: Twice\nfunctions: [int twice(int n)]\n");
    write("p/sample/1.in", "21\n");
    write("p/sample/1.ans", "42\n");
  }

  nlohmann::json reportOf(const std::string& command, const std::string& file) const {
    const Finished finished = kata({command, "p", file, "--format", "json"});
    EXPECT_EQ(finished.code, 0) << finished;
    return nlohmann::json::parse(finished.out);
  }

  Words functionsIn(const std::string& file) const {
    const nlohmann::json report = reportOf("profile", file);
    Words names;
    for (const nlohmann::json& function : report["functions"]) names.push_back(function["name"]);
    return names;
  }

  static std::vector<int> missedIn(const nlohmann::json& program) {
    std::vector<int> lines;
    for (const nlohmann::json& missed : program["missed"]) lines.push_back(missed["line"]);
    return lines;
  }

  std::string firstStop(const std::string& file) const {
    const std::string out = kata({"debug", "p", file}, "echo STOP\nbacktrace 1\nquit\n").out;
    return out.substr(std::min(out.size(), out.find("STOP")));
  }
};

TEST_F(NativeProfile, FunctionsKeepTheirOwnNames) {
  write("a.c",
        "static int f(int n) { return n; }\nstatic int i(int n) { return n; }\n"
        "static int Pc(int n) { return n; }\nint twice(int n) { return f(n) + i(n) + Pc(0); }\n");
  EXPECT_EQ(functionsIn("a.c"), (Words{"f", "i", "Pc", "twice"}));
  write(
      "a.cpp",
      "int operators(int n) { return n; }\nint twice(int n) {\n  auto add=\n  [&](int k) { return n + k; };\n"
      "  return [&] { return add(operators(n)); }();\n}\n");
  EXPECT_EQ(functionsIn("a.cpp"), (Words{"operators", "twice", "add", "a lambda"}));
}

TEST_F(NativeProfile, UnusedFunctionsCountAndOnlyCommentsExclude) {
  const nlohmann::json program = reportOf("coverage", write("a.cpp", kWithUnusedCode))["programs"][0];
  EXPECT_EQ(missedIn(program), (std::vector{2, 3, 4, 15}));
  EXPECT_EQ(program["omissions"], nlohmann::json::array());
}

TEST_F(NativeProfile, CountsWithoutAnOutlineSayWhatIsLeftOut) {
  environment.push_back("KATA_CLANG_BINDING=" + path("absent").string());
  const nlohmann::json program = reportOf("coverage", write("a.cpp", kWithUnusedCode))["programs"][0];
  EXPECT_EQ(missedIn(program), (std::vector{14, 15}));
  const auto saysSo = Has<fact::CountedWithoutOutline>({{"file", "a.cpp"}});
  EXPECT_THAT(FoundFacts{program["omissions"]}, saysSo);
  EXPECT_THAT(FoundFacts{reportOf("profile", "a.cpp")["omissions"]}, saysSo);
  EXPECT_THAT(kata({"coverage", "p", "a.cpp"}).err, HasSubstr("apt-get install python3-clang"));
  EXPECT_EQ(kata({"coverage", "p", "a.cpp", "--fail-under", "1"}).code, 1);
}

TEST_F(NativeProfile, CountsSayWhereLibclangCouldNotFollow) {
  write("a.cpp",
        "// Only the parser has that file.\n#if __has_include(\"kata-own-files\")\n#error\n#endif\n"
        "int twice(int n) { return 2 * n; }\n");
  EXPECT_THAT(FoundFacts{reportOf("coverage", "a.cpp")["programs"][0]["omissions"]},
              Has<fact::CountedPastParseError>({{"line", 3}}));
}

TEST_F(NativeProfile, GdbStopsInTheEntryFunctionWhateverItsLayout) {
  const std::string global = "vector<int> seen(3);\n";
  for (const char* function :
       {"int twice(int n) { return 2 * n; }\n", "int twice(int n) {\n  return 2 * n; }\n",
        "int\ntwice(int n)\n{\n  // }\n\n  return 2 * n;\n}\n"}) {
    EXPECT_THAT(firstStop(write("a.cpp", global + function)), HasSubstr("twice (n=21)")) << function;
  }
  environment.push_back("KATA_CLANG_BINDING=" + path("absent").string());
  EXPECT_THAT(firstStop("a.cpp"), HasSubstr("twice (n=21)"));
}

TEST_F(NativeProfile, VoidMainIsTheUsersMain) {
  write("a.c", "#include <stdio.h>\nvoid main() {\n  puts(\"42\");\n}\n");
  EXPECT_THAT(firstStop("a.c"), HasSubstr("a.c:3"));
  EXPECT_EQ(functionsIn("a.c"), Words{"main"});
}

TEST_F(NativeProfile, GdbStopsInTheFunctionOfAHandWrittenDriver) {
  write("p/problem.yaml", "name: Twice\n");
  write(
      "p/driver.cpp",
      "#include <iostream>\nint twice(int);\nint main() { int n; std::cin >> n; std::cout << twice(n); }\n");
  write("p/starter.cpp", "// Not thrice(n).\nint twice(int n) { return 0; }\n");
  write("a.cpp", "int twice(int n) {\n  return 2 * n;\n}\n");
  EXPECT_THAT(firstStop("a.cpp"), HasSubstr("twice (n=21)"));
}

}  // namespace
}  // namespace kata
