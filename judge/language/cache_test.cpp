#include "judge/language/cache.hpp"

#include "judge/language/native/toolchain.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class Caching : public FolderTest {
 protected:
  Caching() { writeDoubleProblem(); }

  std::string submit() const { return submitted({"double", "mine.cpp", "--no-explain"}).at(0).verdict; }

  // Fills this test's own cache with a small entry.
  static void storeEntry(const Cache& cache, const std::string& key, std::size_t bytes) {
    Scratch workspace;
    writeFile(workspace.path() / "part", std::string(bytes, 'x'));
    EXPECT_EQ(fs::file_size(cache.store(key, std::move(workspace), {"part"})->folder / "part"), bytes);
  }
  Cache ownCache(const char* mebibytes) const {
    setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
    setenv("KATA_CACHE_MIB", mebibytes, 1);
    Cache cache;
    unsetenv("KATA_CACHE_MIB");
    return cache;
  }
};

TEST_F(Caching, AChangedHeaderOrSourceIsCompiledAgain) {
  write("mine.cpp", "#include \"lib/a.hpp\"\nint main() { cout << ANSWER; }\n");
  write("lib/a.hpp", "#include \"b.h\"\n");
  write("lib/b.h", "#define ANSWER 42\n");
  EXPECT_EQ(submit(), "AC");
  write("lib/b.h", "#define ANSWER 43\n");
  EXPECT_EQ(submit(), "WA");
  write("mine.cpp", kDoubles);
  EXPECT_EQ(submit(), "AC");
}

// The compiler gives way to a script that will only tell its version.
TEST_F(Caching, AnUnchangedFileIsNotCompiledAgain) {
  write("lib/works", "");
  const fs::path compiler = path(write(
      "cc", "#!/bin/sh\n[ -e " + path("lib/works").string() + " -o $1 = --version ] && exec g++ \"$@\"\n"));
  fs::permissions(compiler, fs::perms::owner_all);
  environment.push_back("CXX=" + compiler.string());
  const auto verdictOf = [&](const std::string& text) {
    return submitted({"double", write("mine.c", text)}).at(0).verdict;
  };
  const std::string source = "#include <stdio.h>\nint main() { puts(\"42\"); }";
  EXPECT_EQ(verdictOf(source), "AC");
  fs::remove(path("lib/works"));
  EXPECT_EQ(verdictOf(source), "AC");
  EXPECT_NE(verdictOf(source + " int more;"), "AC");
}

TEST_F(Caching, ACacheDeletedDuringAClassCostsOnlyTime) {
  environment.push_back("XDG_CACHE_HOME=" + path("cache").string());
  write("double/checker.c", "#include <stdio.h>\nint main() { return getchar() == '4' ? 42 : 43; }");
  for (int i = 0; i < 40; ++i) {
    const std::string name = "class/" + std::to_string(i);
    write(name + (i % 2 == 0 ? ".c" : ".py"),
          i % 2 == 0 ? "#include <stdio.h>\nint main() { printf(\"4" + std::to_string(i) + "\"); }"
                     : "print(4)");
  }
  auto judge = start(builtProgram("kata"), {"submit", "double", "class"});
  for (const char* row : {"class/3.py", "class/15.py"}) {
    ASSERT_TRUE(eventually([&] { return contains(judge.outputSoFar(), row); }));
    run("rm", {"-rf", "cache"});
  }
  const Finished finished = judge.finish();
  EXPECT_THAT(finished.out, HasSubstr("\n40 AC.")) << finished;
}

// A folder is deleted one file after another, so its manifest may be the last to go.
TEST_F(Caching, TheLossOfOneFileIsCountedDuringOrAfterItsUse) {
  const Cache cache = ownCache("1");
  for (const char* key : {"kept", "in-use", "used"}) storeEntry(cache, key, 10);
  const Part inUse = cache.find("in-use");
  EXPECT_EQ(cache.losses(), 0);
  fs::remove(inUse->folder / "part");
  EXPECT_FALSE(isPresent(*inUse));
  EXPECT_EQ(cache.losses(), 1);
  fs::remove(cache.find("used")->folder / "part");
  EXPECT_TRUE(cache.find("kept"));
  EXPECT_EQ(cache.losses(), 2);
}

TEST_F(Caching, ALossIsCountedEvenIfAnotherJudgeBuildsThePartAgain) {
  const Cache cache = ownCache("1");
  storeEntry(cache, "entry", 10);
  const Part inUse = cache.find("entry");
  fs::remove_all(cache.folder());
  storeEntry(ownCache("1"), "entry", 10);
  EXPECT_EQ(cache.losses(), 1);
}

// As a compiler's driver does, the shell sleeps while its children work, here for ten times the limit.
TEST_F(Caching, AToolIsNotIdleWhileItsChildrenWork) {
  const char* script = "while ((SECONDS < 4)); do (for ((i = 0; i < 20000; ++i)); do :; done); done";
  EXPECT_TRUE(runTool({.arguments = {"/bin/bash", "-c", script}}, {}, {0.3, 400 * kMiB, kMiB}).succeeded);
}

TEST_F(Caching, AChangedDriverIsCompiledAgain) {
  write("mine.cpp", "int f(int n) { return 2 * n; }\n");
  write("double/driver.cpp", "#include <cstdio>\nint f(int);\nint main() { printf(\"%d\", f(21)); }\n");
  EXPECT_EQ(submit(), "AC");
  write("double/driver.cpp", "#include <cstdio>\nint f(int);\nint main() { printf(\"%d\", f(20)); }\n");
  EXPECT_EQ(submit(), "WA");
}

TEST_F(Caching, AChangedCompilerOrFlagIsNoticed) {
  write("mine.cpp", "int main() {\n#ifdef SPOIL\nreturn 1;\n#endif\ncout << 42; }\n");
  EXPECT_EQ(submit(), "AC");
  // The linker's option must not turn the precompiling of the prelude into a link.
  environment.emplace_back("CXX=g++ -DSPOIL -Wl,-O1");
  EXPECT_EQ(submit(), "RE");
}

TEST_F(Caching, TwoJudgesShareAColdCacheAndMendADamagedOne) {
  environment.push_back("XDG_CACHE_HOME=" + path("cache").string());
  auto other = start(builtProgram("kata"), {"submit", "double", write("mine.cpp", kDoubles)});
  EXPECT_EQ(submit(), "AC");
  EXPECT_EQ(other.finish().code, 0);
  int truncated = 0;
  for (const auto& entry : visibleEntries(path("cache/kata"))) {
    if (!fs::exists(entry / "program")) continue;
    fs::resize_file(entry / "program", 100);
    ++truncated;
  }
  EXPECT_EQ(truncated, 1);
  EXPECT_EQ(submit(), "AC");
}

TEST_F(Caching, AnUnusableFolderOnlyCostsTime) {
  environment.push_back("XDG_CACHE_HOME=" + path(write("a-file", "")).string());
  write("mine.cpp", kDoubles);
  EXPECT_EQ(submit(), "AC");
  EXPECT_FALSE(leftTemporaryFiles());
}

TEST_F(Caching, TheOldestEntriesMakeRoom) {
  const Cache cache = ownCache("1");
  for (int i = 0; i < 20; ++i) storeEntry(cache, cacheKey({std::to_string(i)}, {}), 200000);
  EXPECT_FALSE(cache.find(cacheKey({"0"}, {})));
  EXPECT_TRUE(cache.find(cacheKey({"19"}, {})));
  EXPECT_LE(visibleEntries(cache.folder()).size(), 6U);
}

// Each bomb is of a fixed size, and so ends by itself if the limit fails.
TEST_F(Caching, TheCompilerHasLimitsOfItsOwn) {
  Toolchain toolchain{ownCache("1")};
  const auto exceeded = [&](const std::string& text, Limits limits) {
    toolchain.limits = limits;
    return toolchain.compile({"-fsyntax-only", "-std=c++20", write("bomb.cpp", text)}, path(""))
        .exceeded.value()
        .kind;
  };
  const std::string ten = "#define TEN(a) a a a a a a a a a a\n";
  fs::resize_file(path(write("huge.h", "")), 600 * kMiB);
  ASSERT_EQ(run("mkfifo", {"endless.h"}).code, 0);
  EXPECT_THAT(exceeded("#include \"huge.h\"", {20, 400 * kMiB, kMiB}), fact::CompilerMemory::kKind);
  EXPECT_THAT(exceeded("#include \"endless.h\"", {0.3, 400 * kMiB, kMiB}), fact::CompilerTime::kKind);
  EXPECT_THAT(exceeded(ten + "TEN(TEN(TEN(TEN(_Pragma(\"message \\\"" + std::string(300, 'x') + "\\\"\")))))",
                       {20, 900 * kMiB, kMiB}),
              fact::CompilerOutput::kKind);
}

TEST_F(Caching, NoCompilerIsAJudgeError) {
  environment.emplace_back("CXX=no-such-compiler");
  const Finished finished = kata({"submit", "double", write("mine.cpp", kDoubles)});
  EXPECT_EQ(finished.code, 3);
  EXPECT_THAT(finished.out, HasSubstr("no-such-compiler"));
}

}  // namespace
}  // namespace kata
