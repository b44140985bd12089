// Copies that share a build behave as they would alone. Their loops and memory are bounded, should the
// sandbox fail.
#include "judge/testing/editing.hpp"

namespace kata {
namespace {

using Fates = std::vector<std::optional<Fate>>;  // Nothing for a copy that does not compile.
using Changes = std::vector<std::pair<std::string, std::string>>;

class SharedCopies : public FolderTest {
 protected:
  // The problem wants 42 for 21. Each copy runs twice, and must do the same both times.
  Fates fatesOf(const std::string& name, const std::string& text, const Changes& changes,
                bool shares = true) {
    write("p/problem.yaml", "functions: [int twice(int n)]\nlimits: {time_limit: 10, memory: 64}");
    write("p/1.in", "21");
    write("p/1.ans", "42");
    const EditedFile file(path("p"), path(write(name, text)));
    const TestCase& test = file.problem.tests.at(0);
    const EditEngine engine(file.judge, file.original, file.rules, test);
    EXPECT_EQ(engine.sharesBuilds(), shares);
    Edits edits;
    for (const auto& [from, to] : changes) edits.push_back(file.editOf(from, to));
    Fates fates;
    for (const EditedCopy& copy : engine.buildAll(edits, Flavour::Quick, 2)) {
      auto& fate = fates.emplace_back();
      if (!copy.build) continue;
      fate = engine.run(copy, test, 1).fate;
      if (fate != Fate::Stopped) {
        EXPECT_EQ(engine.run(copy, test, 1).fate, fate) << fates.size();
      }
    }
    return fates;
  }
};

constexpr const char* kLongLoop = "for (volatile long i = 0; i < 40000000000; i = i + 1) {} return";

TEST_F(SharedCopies, InCppNoneSpoilsAnother) {
  const Fates fates = fatesOf("mine.cpp", R"(#include <vector>
#define TWO 2
struct Pair { int a = 1, b = 0; };
std::vector<Pair> pairs(1);
int calls = 0;
class Solution {
 public:
  int twice(int n) { return n * TWO * ++calls * pairs[0].a; }
};
)",
                              {{"n * TWO", "(n + n)"},
                               {"n * TWO", "n"},
                               {"n * TWO", "missing"},
                               {"return", "std::sort(pairs.begin(), pairs.end()); return"},
                               {"return", "*(volatile int*)0 = 1; return"},
                               {"return", kLongLoop},
                               {"pairs(1)", "pairs(-1)"},
                               {"a = 1", "a = 2"},
                               {"b = 0", "b = 2"},
                               {"TWO 2", "TWO 3"}});
  EXPECT_EQ(fates, (Fates{Fate::Passes, Fate::Fails, std::nullopt, std::nullopt, Fate::Fails, Fate::Stopped,
                          Fate::Fails, Fate::Fails, Fate::Passes, Fate::Fails}));
}

TEST_F(SharedCopies, InCNoneSpoilsAnother) {
  const Fates fates =
      fatesOf("mine.c", R"(typedef struct Box { int value; } Box;
enum { kTwo = 2 };
static int calls;
int times(Box box) { return box.value * kTwo; }
int twice(int n) { Box box = {n}; return times(box) * ++calls; }
)",
              {{"= 2", "= 3"}, {"++calls", "1"}, {"box.value", "box.none"}, {"return", kLongLoop}});
  EXPECT_EQ(fates, (Fates{Fate::Fails, Fate::Passes, std::nullopt, Fate::Stopped}));
}

TEST_F(SharedCopies, InPythonEachRunIsAFreshProcess) {
  const Fates fates = fatesOf("mine.py", R"(import builtins, os
def twice(n):
    builtins.calls = getattr(builtins, "calls", 0) + 1
    return n * 2 * builtins.calls
)",
                              {{"n * 2", "(n + n)"},
                               {"n * 2", "n * * 2"},
                               {"n * 2", "n // 0"},
                               {"return", "os.abort(); return"},
                               {"return", "sum(1 for _ in range(10**9)); return"},
                               {"return", "kept = bytearray(b'x') * (200 << 20); return"},
                               {"return", "os.fork() or os._exit(0); return"},
                               {"n * 2", "2 * n"}});
  EXPECT_EQ(fates, (Fates{Fate::Passes, std::nullopt, Fate::Fails, Fate::Fails, Fate::Stopped, Fate::Exceeds,
                          Fate::Fails, Fate::Passes}));
}

TEST_F(SharedCopies, WholeProgramsShareToo) {
  const Changes changes{{"2 * n", "n + n"}, {"2 * n", "3 * n"}};
  const Fates wanted{Fate::Passes, Fate::Fails};
  EXPECT_EQ(fatesOf("mine.cpp",
                    std::string("#include <bits/stdc++.h>\n#define int long long\nsigned main() { int n; cin "
                                ">> n; cout << 2 * n; }"),
                    changes),
            wanted);
  EXPECT_EQ(
      fatesOf("mine.c", "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }",
              changes),
      wanted);
  EXPECT_EQ(fatesOf("mine.py", "n = int(input())\nout = open(1, 'w')\nout.write(str(2 * n))\n", changes),
            wanted);
}

TEST_F(SharedCopies, AFileThatCannotStandInANamespaceIsBuiltAlone) {
  const Fates fates = fatesOf("mine.cpp", "int two = 2;\nint twice(int n) { return ::two * n; }\n",
                              {{"= 2", "= 3"}, {"* n", "* none"}, {"::two * n", "n + n"}}, false);
  EXPECT_EQ(fates, (Fates{Fate::Fails, std::nullopt, Fate::Passes}));
}

}  // namespace
}  // namespace kata
