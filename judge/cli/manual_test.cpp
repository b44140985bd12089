// Runs the examples of the manual, in a copy of the checkout.
//
// In a block of the language `console`, a line that begins with "$ " is a command, and the lines below it are
// its output. There "..." stands for any lines, or for the rest of a line. Times and amounts of memory may
// differ.
#include "judge/testing/manual.hpp"

#include <regex>
#include <span>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

struct ShownCommand {
  std::string command;
  std::string output;
};

std::vector<ShownCommand> commandsOfBlock(const ManualBlock& block) {
  std::vector<ShownCommand> commands;
  for (const std::string_view line : split(block.text, '\n')) {
    if (line.starts_with("$ ")) {
      commands.push_back({std::string(line.substr(2)), ""});
    } else {
      commands.at(commands.size() - 1).output += std::string(line) + "\n";
    }
  }
  return commands;
}

// Without empty lines, runs of spaces, and what is measured.
Words comparableLines(const std::string& text) {
  static const std::regex kMeasured(R"(~?[0-9][0-9.]* (µs|ms|s|MiB)\b)");
  Words lines;
  const std::string withPlainSpaces = replaceAll(text, "\u00a0", " ");
  for (const std::string_view line : split(withPlainSpaces, '\n')) {
    if (!trim(line).empty()) lines.push_back(std::regex_replace(join(splitWords(line), " "), kMeasured, "#"));
  }
  return lines;
}

bool linesFit(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  const std::string& line = shown.front();
  if (line == "...") {
    for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
      if (linesFit(shown.subspan(1), printed.subspan(skipped))) return true;
    }
    return false;
  }
  if (printed.empty()) return false;
  const bool isCut = line.ends_with("...");
  const bool fits =
      isCut ? printed.front().starts_with(line.substr(0, line.size() - 3)) : printed.front() == line;
  return fits && linesFit(shown.subspan(1), printed.subspan(1));
}

bool outputFits(const std::string& shown, const std::string& printed) {
  return linesFit(comparableLines(shown), comparableLines(printed));
}

Words pagesOfManual() {
  Words pages{"README.md"};
  for (const fs::path& file : visibleEntries(sourcePath("docs"))) {
    if (file.extension() == ".md") pages.push_back("docs/" + file.filename().string());
  }
  return pages;
}

TEST(ManualExample, FitsOnlyTheOutputThatItShows) {
  EXPECT_TRUE(outputFits("a  3 ms\n...\nlast wo...\n", "a 12 ms\n\nb\nc\nlast words\n"));
  EXPECT_FALSE(outputFits("3 tests\n", "4 tests\n"));
  EXPECT_FALSE(outputFits("a\n", "a\nb\n"));
  EXPECT_FALSE(outputFits("...\nb\n...\na\n", "a\nb\n"));
  EXPECT_FALSE(outputFits("", "cp: no such file\n"));
}

class ManualPage : public FolderTest, public testing::WithParamInterface<std::string> {
 protected:
  void copyCheckout() {
    for (const char* folder : {"problems", "solutions", "testdata"})
      fs::copy(sourcePath(folder), path(folder), fs::copy_options::recursive);
    // No example writes to these.
    for (const char* name : {"judge", "report", "run-tests", "tools"})
      fs::create_symlink(sourcePath(name), path(name));
    for (const char* program : {"kata", "queens"}) fs::create_symlink(builtProgram(program), path(program));
    environment.emplace_back("LC_ALL=C.UTF-8");
  }

  void expectPagesOfAssignment() const {
    EXPECT_THAT(readFile(path("part-a/index.html")),
                AllOf(HasSubstr("Forecast of nodes at size 30"), HasSubstr("arithmetic")));
    EXPECT_THAT(readFile(path("part-b/index.html")),
                AllOf(HasSubstr("cost at each of its reports"), HasSubstr(" Q ")));
    EXPECT_THAT(readFile(path("settings/solved.svg")), HasSubstr("COOLING=0.999"));
    for (const std::string plot : {"call", "time", "memory", "solved"})
      EXPECT_THAT(readFile(path("part-b/" + plot + ".svg")), HasSubstr("annealing.py"));
  }
};

TEST_P(ManualPage, StartsWithACommandAndItsOutput) {
  const std::vector<ManualBlock> blocks = blocksOfPage(GetParam());
  ASSERT_FALSE(blocks.empty());
  ASSERT_EQ(blocks[0].language, "console");
  EXPECT_FALSE(trim(commandsOfBlock(blocks[0]).back().output).empty());
  const std::string text = readFile(sourcePath(GetParam()));
  EXPECT_LT(text.find("```"), text.find("\n## "));
  EXPECT_LT(text.find("```"), text.find("\n| "));
}

// This also covers the commands that stand in a sentence, or that cannot run here.
TEST_P(ManualPage, NamesOnlyOptionsThatExist) {
  const std::string text = readFile(sourcePath(GetParam()));
  const std::regex command(R"((?:\./|`)(kata|queens) ([a-z]+)([^`|\n]*))");
  std::map<std::string, Finished> helps;
  for (std::sregex_iterator found(text.begin(), text.end(), command), end; found != end; ++found) {
    const auto [help, isNew] = helps.try_emplace(found->str(1) + " " + found->str(2));
    if (isNew) help->second = run(builtProgram(found->str(1)), {found->str(2), "--help"});
    EXPECT_EQ(help->second.code, 0) << found->str();
    for (const std::string& word : splitWords(found->str(3))) {
      if (word.starts_with("--")) {
        EXPECT_THAT(help->second.out, HasSubstr(" " + word + " ")) << found->str();
      }
    }
  }
}

TEST_P(ManualPage, ShowsWhatItsCommandsPrint) {
  copyCheckout();
  for (const ManualBlock& block : blocksOfPage(GetParam())) {
    if (!block.file.empty()) write(block.file, block.text);
    if (block.language != "console") continue;
    for (const auto& [command, shown] : commandsOfBlock(block)) {
      const std::string printed = run("bash", {"-c", "exec 2>&1\n" + command}).out;
      EXPECT_TRUE(outputFits(shown, printed)) << "$ " << command << "\n" << printed.substr(0, 6000);
    }
  }
  if (GetParam() == "docs/measuring.md") expectPagesOfAssignment();
}

INSTANTIATE_TEST_SUITE_P(Manual, ManualPage, testing::ValuesIn(pagesOfManual()), [](const auto& test) {
  return replaceAll(fs::path(test.param).stem().string(), "-", "_");
});

}  // namespace
}  // namespace kata
