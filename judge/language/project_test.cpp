// Projects: archives, --together, -I and -D.
#include <archive.h>
#include <archive_entry.h>

#include "judge/language/native/facts.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

// In the format that `name` stands for. A text that starts with "->" makes a link.
std::string packed(const std::string& name, const Files& files) {
  const Scratch scratch;
  const fs::path path = scratch.path() / name;
  archive* writer = archive_write_new();
  archive_write_set_format_filter_by_ext(writer, name.c_str());
  archive_write_open_filename(writer, path.c_str());
  for (const auto& [inner, text] : files) {
    const bool isLink = text.starts_with("->");
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, inner.c_str());
    archive_entry_set_mode(entry, (isLink ? AE_IFLNK : AE_IFREG) | 0644);
    archive_entry_set_size(entry, isLink ? 0 : std::ssize(text));
    if (isLink) archive_entry_set_symlink(entry, text.c_str() + 2);
    archive_write_header(writer, entry);
    if (!isLink) archive_write_data(writer, text.data(), text.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return readFile(path);
}

constexpr const char* kCallsTwice =
    "#include \"twice.h\"\nint main() { int n; cin >> n; cout << twice(n); }\n";
constexpr const char* kTwice = "int twice(int n) { return 2 * n; }\n";

MATCHER_P(Skips, file, "") {
  return isAmong(file, valuesOf<fact::SkippedFiles>(arg).value("files", Words()));
}

struct Layout {
  const char* name;
  Files files;
  const char* programs;  // Each one's file and verdict.
  FactsMatcher findings = testing::_;
};

const std::vector<Layout> kLayouts{
    {"SeveralUnits",
     {{"main.cpp", kCallsTwice}, {"twice.h", "int twice(int);"}, {"twice.cpp", kTwice}, {"Makefile", "all:"}},
     "main.cpp AC",
     Has<fact::SkippedFiles>({{"files", Words{"Makefile"}}})},
    {"HeadersInSiblingFolders",
     {{"src/main.cpp",
       "#include \"../lib/one.h\"\n#include <two.hpp>\n#include \"Sub\\Three.H\"\nint main() { cout << A + B "
       "+ C; }"},
      {"lib/one.h", "#define A 1"},
      {"include/two.hpp", "#define B 40"},
      {"include/sub/three.h", "#define C 1"}},
     "src/main.cpp AC"},
    {"AnIncludedSource",
     {{"main.cpp", std::string("#include \"twice.cpp\"\n") + kDoubles}, {"twice.cpp", kTwice}},
     "main.cpp AC"},
    {"CAndCppTogether",
     {{"main.cpp", kCallsTwice}, {"twice.h", "extern \"C\" int twice(int);"}, {"twice.c", kTwice}},
     "main.cpp AC"},
    {"Litter",
     {{"a/main.cpp", kDoubles},
      {"a/build/CMakeFiles/id.cpp", "int main() {}"},
      {"a/Debug/old.cpp", "int main() {}"},
      {"__MACOSX/a/._main.cpp", std::string(3, '\0')},
      {".vscode/x.py", "1"},
      {"a/a.exe", "MZ"},
      {"report.pdf", "%PDF"},
      {"env/pyvenv.cfg", "home"},
      {"env/Scripts/activate_this.py", "1"}},
     "a/main.cpp AC",
     Skips("report.pdf")},
    {"OnlyInABuildFolder", {{"build/main.cpp", kDoubles}}, "build/main.cpp AC"},
    {"SeveralMainsEachWithItsOwnHelper",
     {{"q1/main.cpp", kCallsTwice},
      {"q1/t.cpp", "int twice(int n) { return n; }"},
      {"q2/main.cpp", kCallsTwice},
      {"q2/t.cpp", kTwice},
      {"twice.h", "int twice(int);"},
      {"q3.py", "print(42)"}},
     "q1/main.cpp WA, q2/main.cpp AC, q3.py AC",
     Has<fact::OneOfSeveral>({{"program", "q1/main.cpp"}, {"count", 3}})},
    {"NoHelperFromAnotherProgramsFolder",
     {{"ann/main.cpp", kCallsTwice},
      {"ann/t.cpp", kTwice},
      {"ben/main.cpp", kCallsTwice},
      {"twice.h", "int twice(int);"}},
     "ann/main.cpp AC, ben/main.cpp CE"},
    {"APythonProgramWithItsUnitTest",
     {{"main.py", "if __name__ == '__main__': print(42)"},
      {"test_main.py", "import main, math"},
      {"z/math.py", "print(1)"}},
     "main.py AC, test_main.py WA, z/math.py WA"},
    {"ABrokenHelper",
     {{"main.cpp", kCallsTwice},
      {"twice.h", "int twice(int);"},
      {"twice.cpp", "\nint twice(int n) { oops }"}},
     "main.cpp CE",
     HasAt<fact::Diagnostic>("twice.cpp:2")},
    {"ABrokenFileThatNothingNeeds",
     {{"main.cpp", kDoubles}, {"scrap.cpp", "oops;"}},
     "main.cpp AC",
     Has<fact::NotNeeded>({{"files", Words{"scrap.cpp"}}})},
    {"ABrokenProgram", {{"a.cpp", kDoubles}, {"b.cpp", "int main() { oops }"}}, "a.cpp AC, b.cpp CE"},
    {"NoMain", {{"a.cpp", kTwice}, {"b.cpp", "int other;"}}, "a.cpp CE", Has<fact::NoMain>()},
    {"ABrokenFileThatOnlyTalksOfMain",
     {{"a.cpp", kDoubles}, {"b.cpp", "const char* s = \"int main()\"; oops;"}},
     "a.cpp AC"},
    {"AnIncludeThatIsTurnedOff",
     {{"a.cpp", std::string("#if 0\n#include \"b.cpp\"\n#endif\n") + kDoubles}, {"b.cpp", kDoubles}},
     "a.cpp AC, b.cpp AC"},
    {"PythonModules",
     {{"app/run.py", "from .maths import twice\nimport app.words, shared\nprint(twice(int(input())))"},
      {"app/__init__.py", "x = 1"},
      {"app/maths.py", "def twice(n): return 2 * n"},
      {"app/words.py", "'import run'"},
      {"shared.py", "pass"},
      {"plot.py", "print('hello'"}},
     "app/run.py AC, plot.py CE"},
};

class Project : public FolderTest {
 protected:
  Project() { writeDoubleProblem(); }

  static std::string summary(const std::vector<Judgement>& results, const std::string& folder = "") {
    Words rows;
    for (const auto& result : results)
      rows.push_back(result.program.substr(folder.size()) + " " + result.verdict);
    return join(rows, ", ");
  }
  std::string archived(const Files& files, const std::string& name = "a.zip") const {
    return write(name, packed(name, files));
  }
  void expectRefusal(const std::string& file, const std::string& reason) const {
    const Finished finished = kata({"submit", "double", file});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err, HasSubstr(reason));
  }
};

class ProjectLayout : public Project, public testing::WithParamInterface<Layout> {};

TEST_P(ProjectLayout, IsTheSameInAZipAndInAFolder) {
  const Layout& layout = GetParam();
  const auto zipped = submitted({"double", archived(layout.files), "--no-explain"});
  EXPECT_EQ(summary(zipped), layout.programs) << zipped.at(0).message;
  EXPECT_THAT(zipped.at(0).findings, layout.findings);
  for (const auto& [name, text] : layout.files) write("work/" + name, text);
  EXPECT_EQ(summary(submitted({"double", "work", "--together", "--no-explain"}), "work/"), layout.programs);
}
INSTANTIATE_TEST_SUITE_P(Layouts, ProjectLayout, testing::ValuesIn(kLayouts), kByName);

TEST_F(Project, EachDefinitionOfTheEntryPointIsAProgram) {
  const Files files{
      {"api.h", "long countQueens(int n);"},
      {"main.cpp", "#include \"api.h\"\nint main() { cout << countQueens(8); }"},
      {"right.cpp",
       "#include \"api.h\"\nlong countQueens(int n) { return \"\\1\\0\\0\\2\\12\\4\\50\\134\"[n - 1]; }"},
      {"stub.cpp", "#include \"api.h\"\nlong countQueens(int) { return 7; }"}};
  const auto results = submitted({"n-queens-count", archived(files), "--no-explain"});
  EXPECT_EQ(summary(results), "right.cpp AC, stub.cpp WA");
  EXPECT_EQ(summary(submitted({"n-queens-count", "a.zip", "--program", "right.cpp"})), "right.cpp AC");
  EXPECT_EQ(kata({"run", "n-queens-count", "a.zip", "--program", "stub.cpp"}, "4").out, "7\n");
  EXPECT_THAT(kata({"run", "n-queens-count", "a.zip"}).err, HasSubstr("--program: right.cpp, stub.cpp"));
}

TEST_F(Project, NamedFilesAreExplainedAndCoveredTogether) {
  write("src/main.cpp", kCallsTwice);
  write("include/twice.h", "int twice(int);");
  write("src/twice.cpp", "int twice(int n) {\nif (n < 0)\nreturn 0;\nreturn n * 1000000000; }");
  const Words named{"double", "src/main.cpp", "src/twice.cpp", "include", "--together"};
  const Judgement result = submitted(named).at(0);
  EXPECT_THAT(result.findings, HasAt<fact::UndefinedBehaviour>("src/twice.cpp:4"));
  EXPECT_THAT(valuesOf<fact::UndefinedBehaviour>(result.findings).value("message", ""),
              HasSubstr("signed integer overflow"));
  EXPECT_THAT(result.message, HasSubstr("run double src/main.cpp src/twice.cpp include --together"));
  const auto coverage = nlohmann::json::parse(kata(Words{"coverage", "--format", "json"} + named).out);
  EXPECT_EQ(coverage["programs"][0]["missed"].dump(), R"([{"file":"src/twice.cpp","line":3}])");
}

TEST_F(Project, EveryKindOfArchiveNestsThreeDeep) {
  const std::string two = packed("b.7z", {{"c.tar.gz", packed("c.tar.gz", {{"./main.py", "print(42)"}})}});
  EXPECT_EQ(summary(submitted({"double", archived({{"b.7z", two}})})), "b.7z/c.tar.gz/main.py AC");
  expectRefusal(archived({{"a.zip", readFile(path("a.zip"))}}, "deep.tar.xz"), "more than three deep");
}

TEST_F(Project, AnInnerArchiveTakesNothingFromAnother) {
  const Files files{{"a.zip", packed("a.zip", {{"main.cpp", kCallsTwice}, {"twice.h", kTwice}})},
                    {"b.zip", packed("b.zip", {{"main.cpp", kCallsTwice}})}};
  EXPECT_EQ(summary(submitted({"double", archived(files, "all.zip")})),
            "a.zip/main.cpp AC, b.zip/main.cpp CE");
}

TEST_F(Project, NoEntryLandsOutsideAndNoLinkIsFollowed) {
  const std::string secret = path(write("secret.txt", "swordfish swordfish"));
  const Files files{{"../escaped.cpp", kDoubles},
                    {path("absolute.cpp"), kDoubles},
                    {"..\\back.cpp", kDoubles},
                    {"alias.h", "->" + secret},
                    {"up", "->" + path("").string()},
                    {"up/through.h", "int x;"},
                    {"main.cpp", "#include \"alias.h\"\nint main() {}"}};
  for (const char* name : {"a.zip", "a.tar"}) {
    const auto results = submitted({"double", archived(files, name)});
    EXPECT_EQ(summary(results), "main.cpp CE");
    EXPECT_THAT(results.at(0).message, Not(HasSubstr("swordfish")));
    EXPECT_THAT(results.at(0).findings, Skips("../escaped.cpp"));
  }
  EXPECT_FALSE(fs::exists(path("absolute.cpp")) || fs::exists(path("through.h")) || leftTemporaryFiles());
}

TEST_F(Project, WhatIsPastALimitOrDamagedIsRefused) {
  expectRefusal(archived({{"big.cpp", std::string(kMiB + 1, ' ')}}), "larger than 1 MiB");
  Files many;
  for (int i = 0; i <= 50000; ++i) many.emplace_back(std::to_string(i), "");
  expectRefusal(archived(many, "many.tar"), "50,000 entries");
  many.resize(1001);
  for (auto& file : many) file.first += ".h";
  expectRefusal(archived(many), "1,000 source files");
  fs::resize_file(path(write("hole", "")), 513 * kMiB);
  ASSERT_EQ(run("tar", {"--sparse", "-cf", "huge.tar", "hole"}).code, 0);
  expectRefusal("huge.tar", "512 MiB");
  expectRefusal(archived({{"a.cpp", kDoubles}, {"a.cpp/b.cpp", kDoubles}}),
                "a file and a folder of one name");
  expectRefusal(write("cut.zip", packed("a.zip", {{"main.cpp", kDoubles}}).substr(0, 60)),
                "cannot be read as an archive");
  EXPECT_THAT(submitted({"double", archived({{"report.pdf", "%PDF"}})}).at(0).findings,
              AllOf(Has<fact::NoSource>(), Skips("report.pdf")));
}

TEST_F(Project, APlainFolderIsARowAFileInEveryLanguage) {
  write("class/a.cpp", kDoubles);
  write("class/b.c", "#include <stdio.h>\nint main() { puts(\"42\"); }");
  write("class/c.py", "print(41)");
  write("class/d.zip", packed("d.zip", {{"d.py", "print(42)"}}));
  write("class/e.zip", "PK");
  EXPECT_EQ(summary(submitted({"double", "class"})),
            "class/a.cpp AC, class/b.c AC, class/c.py WA, d.py AC, class/e.zip CE");
}

TEST_F(Project, ALibraryAndAMacroAreAdmittedByName) {
  write("my lib/algo/all", "#include \"twice.hpp\"\n");
  write("my lib/algo/twice.hpp", "#include <base.h>\n");
  write("my lib/base.h", kTwice);
  write("work/a.cpp", "#include <algo/all>\nint main() { cout << twice(N); }");
  EXPECT_THAT(submitted({"double", "work/a.cpp"}).at(0).findings, Has<fact::HeaderOutOfReach>());
  EXPECT_EQ(submitted({"double", "work/a.cpp", "-I", "my lib", "-DN=21"}).at(0).verdict, "AC");
  EXPECT_THAT(submitted({"double", "work/a.cpp", "-Imy lib", "-D", "N=2", "--no-explain"}).at(0).message,
              HasSubstr("work/a.cpp -I 'my lib' -D N=2"));
  EXPECT_EQ(kata({"submit", "double", "work/a.cpp", "-I", "nowhere"}).code, 2);
}

TEST_F(Project, TheAdviceOnAnIncludedFileWorks) {
  write("lib/twice.hpp", kTwice);
  write("work/other.cpp", kTwice);
  for (const std::string included : {"../lib/twice.hpp", "other.cpp"}) {
    write("work/a.cpp", "#include \"" + included + "\"\nint main() { cout << twice(21); }");
    const Judgement alone = submitted({"double", "work/a.cpp"}).at(0);
    EXPECT_THAT(alone.findings, Not(Has<fact::HeaderOutOfReach>()));
    const std::string advised = valuesOf<fact::IncludedFileNotNamed>(alone.findings).value("file", "");
    EXPECT_EQ(summary(submitted({"double", "work/a.cpp", advised, "--together"})), "work/a.cpp AC");
  }
}

TEST_F(Project, AHeaderIsTakenInHoweverItIsAskedFor) {
  write("my twice.h", kTwice);
  for (const std::string lines : {"#define HEADER \"my twice.h\"\n#include HEADER\n",
                                  "#if __has_include(\"my twice.h\")\n#include \"my twice.h\"\n#endif\n",
                                  "#if !__has_include(<nothing/here>)\n#include \"my twice.h\"\n#endif\n",
                                  "#include <climits>\n#if INT_MAX > 9\n#include \"my twice.h\"\n#endif\n"}) {
    write("a.cpp", lines + "int main() { cout << twice(21); }");
    EXPECT_EQ(summary(submitted({"double", "a.cpp", "--no-explain"})), "a.cpp AC") << lines;
  }
}

}  // namespace
}  // namespace kata
