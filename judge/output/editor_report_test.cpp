// `--format editor`, and the files that set VS Code up.
#include <regex>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// What an editor makes of one line.
struct EditorEntry {
  std::string place;  // FILE:LINE:COLUMN
  std::string severity;
  std::string message;
};

std::ostream& operator<<(std::ostream& stream, const EditorEntry& entry) {
  return stream << entry.place << " " << entry.severity << " " << entry.message;
}

testing::Matcher<EditorEntry> IsEntry(const char* place, const char* severity, const char* words = "") {
  return testing::FieldsAre(place, severity, HasSubstr(words));
}

class EditorFormat : public FolderTest {
 protected:
  EditorFormat() { writeDoubleProblem(); }

  static nlohmann::json tasks() { return nlohmann::json::parse(readFile(sourcePath(".vscode/tasks.json"))); }

  // As the task of VS Code reads them.
  static std::vector<EditorEntry> entriesIn(const std::string& output) {
    const std::regex pattern(tasks()["tasks"][0]["problemMatcher"]["pattern"]["regexp"].get<std::string>());
    std::vector<EditorEntry> entries;
    for (const std::string_view view : split(output, '\n')) {
      const std::string line(view);
      std::smatch parts;
      if (std::regex_match(line, parts, pattern))
        entries.push_back(
            {parts.str(1) + ":" + parts.str(2) + ":" + parts.str(3), parts.str(4), parts.str(5)});
    }
    return entries;
  }

  Finished judged(const std::string& name, const std::string& text, const Words& more = {}) const {
    return kata(Words{"submit", "double", write(name, text), "--format", "editor"} + more);
  }

  std::vector<EditorEntry> entriesFor(const std::string& name, const std::string& text) const {
    const Finished finished = judged(name, text);
    EXPECT_EQ(finished.code, 1) << finished;
    return entriesIn(finished.out);
  }
};

using testing::ElementsAre;

constexpr const char* kTwoCompileErrors = "int main() {\n\tint n = first;\n  return n + second;\n}\n";

TEST_F(EditorFormat, EachCompileErrorHasItsColumn) {
  EXPECT_THAT(entriesFor("my file.cpp", kTwoCompileErrors),
              ElementsAre(IsEntry("my file.cpp:2:10", "error", "first"),
                          IsEntry("my file.cpp:3:14", "error", "second")));
}

TEST_F(EditorFormat, ACrashIsAnErrorAndItsCallerANote) {
  const Finished finished =
      judged("mine.py", "def half(n):\n    return n // 0\nprint(half(3))\n", {"--no-explain"});
  EXPECT_THAT(entriesIn(finished.out), ElementsAre(IsEntry("mine.py:2:5", "error", "ZeroDivisionError"),
                                                   IsEntry("mine.py:3:1", "note")));
}

TEST_F(EditorFormat, AWrongAnswerStandsOnTheExpressionThatARepairChanges) {
  const auto entries = entriesFor("mine.py", "n = int(input())\nprint(n - n)\n");
  ASSERT_GE(entries.size(), 2U);
  EXPECT_THAT(entries[0], IsEntry("mine.py:2:7", "error", "(WA)"));
  EXPECT_THAT(entries[1], IsEntry("mine.py:2:7", "note", "n - n"));
}

TEST_F(EditorFormat, ItSaysSoIfNoLineIsKnown) {
  EXPECT_THAT(entriesFor("mine.py", "\nprint('x\\nother.py:7:1: error: y')\n"),
              ElementsAre(IsEntry("mine.py:1:1", "error", "not known")));
  EXPECT_THAT(entriesFor("mine.rs", "fn main() {}"),
              ElementsAre(IsEntry("mine.rs:1:1", "error", "Not judged")));
}

TEST_F(EditorFormat, ALineThatIsOnlySuspectedDoesNotGetTheVerdict) {
  const Finished finished =
      judged("mine.cpp", "int main() {\n  int n;\n  if (n = 1) puts(\"no\");\n}\n", {"--no-explain"});
  EXPECT_THAT(entriesIn(finished.out).at(0), IsEntry("mine.cpp:1:1", "error", "not known"));
}

TEST_F(EditorFormat, AnAcceptedFileHasNoEntryWhateverItLogs) {
  const Finished finished =
      judged("mine.py", "import sys\nprint('a.py:1:1: error: x', file=sys.stderr)\nprint(42)\n");
  EXPECT_EQ(finished.code, 0);
  EXPECT_THAT(finished.out, HasSubstr("(AC)"));
  EXPECT_THAT(entriesIn(finished.out), testing::IsEmpty());
}

TEST_F(EditorFormat, SeveralFilesEachGetTheirEntries) {
  const Finished finished =
      judged("a.py", "print(42\n", {write("b.py", "print(42)"), write("c.py", "\n1 / 0")});
  EXPECT_THAT(entriesIn(finished.out),
              ElementsAre(IsEntry("a.py:1:1", "error"), IsEntry("c.py:2:1", "error")));
}

TEST_F(EditorFormat, TheTaskOffersEachKataAndJudgesTheFile) {
  Words katas;
  std::size_t mostLevels = 0;
  const auto course = nlohmann::json::parse(kata({"list", "--format", "json"}).out);
  for (const auto& problem : course["problems"]) {
    katas.push_back(problem["id"]);
    mostLevels = std::max(mostLevels, problem["levels"].get<std::size_t>());
  }
  const nlohmann::json settings = tasks();
  EXPECT_EQ(settings["inputs"][0]["options"].get<Words>(), katas);
  EXPECT_EQ(settings["inputs"][1]["options"].size(), mostLevels);

  const std::string file = path(write("mine.py", "def subsets(nums):\n    return nums +\n"));
  const std::map<std::string, std::string> values{
      {"${input:kata}", "subsets"}, {"${input:level}", "1"}, {"${file}", file}};
  Words arguments = settings["tasks"][0]["args"];
  for (std::string& word : arguments) word = values.contains(word) ? values.at(word) : word;
  EXPECT_THAT(entriesIn(kata(arguments).out), ElementsAre(IsEntry((file + ":2:5").c_str(), "error")));
}

TEST_F(EditorFormat, VimAndEmacsFindThePlaces) {
  write("log", judged("mine.cpp", kTwoCompileErrors).out + judged("right.cpp", kDoubles).out);
  write("read.vim", R"(cgetfile log
let entries = filter(getqflist(), 'v:val.valid')
call writefile(map(entries, 'bufname(v:val.bufnr) .. ":" .. v:val.lnum .. ":" .. v:val.col'), 'by-vim')
qall!
)");
  run("vim", splitWords("--clean -e -s -S read.vim"));
  EXPECT_EQ(readFile(path("by-vim")), "mine.cpp:2:10\nmine.cpp:3:14\n");

  write("read.el", R"((find-file "log")
(compilation-mode)
(compilation--ensure-parse (point-max))
(while (not (eobp))
  (let ((entry (get-text-property (point) 'compilation-message)))
    (when entry
      (let ((place (compilation--message->loc entry)))
        (princ (format "%s:%d:%d\n" (caar (compilation--loc->file-struct place))
                       (compilation--loc->line place) (compilation--loc->col place))))))
  (forward-line))
)");
  const Finished emacs = run("emacs", splitWords("--quick --batch --load read.el"));
  EXPECT_EQ(emacs.out, "mine.cpp:2:10\nmine.cpp:3:14\n") << emacs;
}

}  // namespace
}  // namespace kata
