#include "judge/output/mutation_pages.hpp"

#include <fmt/core.h>

#include "judge/output/json.hpp"
#include "judge/output/report.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/workflow_log.hpp"

namespace kata {
namespace {

std::string withMargin(const std::string& lines, const std::string& sign) {
  return indent(printable(shortened(lines, 600)), "    " + sign + " ");
}

std::string differenceText(const EditedLines& lines) {
  return withMargin(lines.before, "-") + "\n" + withMargin(lines.after, "+");
}

std::string proofText(const Counterexample& proof, const std::string& savedTest) {
  const std::string input = printable(shortened(trim(readFile(proof.test->input, 1000)), 600));
  const std::string cause = worded(*proof.result.cause);
  return fmt::format(
      "  On this input it gets {}:\n{}\n  {}{}", verdictInFull(proof.result.verdict), indent(input),
      firstLineOf(cause),
      savedTest.empty() ? "" : "\n  The test " + printableLine(savedTest) + ".in closes the hole.");
}

std::string holeText(const Survivor& survivor) {
  return fmt::format("A hole at line {}: this edit is wrong, and passes all the tests.\n{}\n{}",
                     survivor.lines.line, differenceText(survivor.lines),
                     proofText(survivor.hole->proof, survivor.savedTest));
}

std::string ownFaultText(const Mutation& mutation) {
  return "A hole: the file itself is wrong, and passes all the tests.\n" +
         proofText(mutation.ownFault->proof, mutation.savedOwnFault);
}

std::string countsText(const Mutation& mutation, int level) {
  if (mutation.mutants() == 0) return "no edit was tried.";
  std::string text = fmt::format("the tests up to level {} catch {} of {}.", level, mutation.caught,
                                 counted(mutation.mutants(), "edit"));
  if (mutation.stopped > 0)
    text += fmt::format("\n  Of those, {} ran over ten times as long as the file, and were stopped.",
                        mutation.stopped);
  if (mutation.uncompiled > 0)
    text += fmt::format("\n  Not counted: {} that did not compile.", counted(mutation.uncompiled, "edit"));
  return text;
}

std::string restText(const Mutation& mutation, std::size_t unproven) {
  Words lines;
  const std::string searched = mutation.noSearch ? ""
                                                 : fmt::format(" None of {} showed a fault.",
                                                               counted(mutation.inputs, "generated input"));
  if (unproven > 0)
    lines.push_back(
        fmt::format("Passing, with no proof of a hole: {}.{}", counted(unproven, "edit"), searched));
  const auto isSlow = [](const Survivor& survivor) { return survivor.isSlow; };
  if (const auto slow = std::ranges::count_if(mutation.survivors, isSlow); slow > 0)
    lines.push_back(
        fmt::format("Of those, {} ran too long on some input, so the search could not finish.", slow));
  if (mutation.undecided > 0)
    lines.push_back(
        fmt::format("Not run on the slow tests: {}.{}", counted(mutation.undecided, "edit"), searched));
  if (mutation.unjudged > 0) lines.push_back("Not judged: " + counted(mutation.unjudged, "edit") + ".");
  if (mutation.noSearch) lines.push_back(worded(*mutation.noSearch));
  return indent(join(lines + allWorded(mutation.notes), "\n"), "  ");
}

std::string whyNotEdited(const Mutation& mutation, int level) {
  if (mutation.obstacle) return worded(*mutation.obstacle);
  const TestResult* test = mutation.rejection->decidingTest();
  return fmt::format("It was not edited, as it does not pass level {}: {}{}.\n{}", level,
                     verdictInFull(mutation.rejection->verdict),
                     test == nullptr ? "" : " on " + printableLine(test->test->name),
                     headline(*mutation.rejection));
}

Json proofJson(const std::optional<Hole>& hole, const std::string& savedTest) {
  return {{"input", hole ? Json(readFile(hole->proof.test->input)) : Json()},
          {"verdict", hole ? Json(codeOf(hole->proof.result.verdict)) : Json()},
          {"saved", textOrNull(savedTest)}};
}

Json programJson(const Mutation& mutation, int level) {
  Json survivors = Json::array();
  for (const Survivor& survivor : mutation.survivors) {
    Json one{{"line", survivor.lines.line},
             {"kind", codeOf(survivor.kind)},
             {"before", survivor.lines.before},
             {"after", survivor.lines.after},
             {"slow", survivor.isSlow}};
    one.update(proofJson(survivor.hole, survivor.savedTest));
    survivors.push_back(std::move(one));
  }
  const bool isEdited = !mutation.rejection && !mutation.obstacle;
  return {{"file", mutation.file},
          {"not_edited", isEdited ? Json() : Json(whyNotEdited(mutation, level))},
          {"mutants", mutation.mutants()},
          {"caught", mutation.caught},
          {"stopped", mutation.stopped},
          {"undecided", mutation.undecided},
          {"unjudged", mutation.unjudged},
          {"uncompiled", mutation.uncompiled},
          {"possible", mutation.possible},
          {"holes", mutation.holes()},
          {"inputs", mutation.inputs},
          {"no_search", mutation.noSearch ? Json(worded(*mutation.noSearch)) : Json()},
          {"own_fault", mutation.ownFault ? proofJson(mutation.ownFault, mutation.savedOwnFault) : Json()},
          {"survivors", survivors},
          {"findings", findingsJson(mutation.notes)}};
}

}  // namespace

std::string mutationText(const Mutation& mutation, int level, bool listsSurvivors, bool annotates) {
  const std::string name = printableLine(mutation.file);
  const auto plain = [&](const std::string& text) {
    return (annotates ? withoutCommands(text) : text) + "\n";
  };
  const auto problem = [&](int line, const std::string& text) {
    const Place place{mutation.start.file.empty() ? mutation.file : mutation.start.file, line};
    return annotates ? annotation("error", place, text) : "\n" + text + "\n";
  };
  if (mutation.rejection || mutation.obstacle) {
    const std::string why = whyNotEdited(mutation, level);
    return (annotates ? problem(1, why) : plain(name + ": " + why)) + "\n";
  }
  const auto isUnproven = [](const Survivor& survivor) { return !survivor.hole; };
  const std::size_t unproven = std::ranges::count_if(mutation.survivors, isUnproven);
  std::string text =
      plain(join({name + ": " + countsText(mutation, level), restText(mutation, unproven)}, "\n"));
  if (mutation.ownFault) text += problem(1, ownFaultText(mutation));
  for (const Survivor& survivor : mutation.survivors) {
    if (survivor.hole) {
      text += problem(survivor.lines.line, holeText(survivor));
    } else if (listsSurvivors) {
      text += plain(fmt::format("\nLine {}: this edit passes{}.\n{}", survivor.lines.line,
                                survivor.isSlow ? ", but is slow on some input" : "",
                                differenceText(survivor.lines)));
    }
  }
  return text + "\n";
}

std::string mutationClosing(const std::vector<Mutation>& all, Invocation invocation, const Words& files,
                            const std::string& savedIn) {
  std::size_t holes = 0;
  std::size_t searched = 0;
  for (const Mutation& mutation : all) {
    holes += mutation.holes();
    if (mutation.inputs > 0) ++searched;
  }
  if (holes == 0 && searched == 0) return "No hole was looked for.\n";
  if (holes == 0) {
    const std::string others =
        searched == all.size() ? ""
                               : fmt::format(" Not searched: {}.", counted(all.size() - searched, "program"));
    return fmt::format("{} No hole was found with {}.{}\n", mark(Verdict::AC), counted(searched, "program"),
                       others);
  }
  const std::string count = fmt::format("{} {} in the tests.", mark(Verdict::WA), counted(holes, "hole"));
  if (savedIn.empty()) return count + " To write tests that close them, add:  --save DIR\n";
  invocation.options = invocation.options + Words{"--tests", savedIn};
  return count + " Try the new tests with:  " + invocation.command("mutate", files) + "\n";
}

std::string mutationJson(const std::vector<Mutation>& all, int level) {
  Json programs = Json::array();
  for (const Mutation& mutation : all) programs.push_back(programJson(mutation, level));
  return jsonText({{"schema", 1}, {"level", level}, {"programs", programs}}) + "\n";
}

}  // namespace kata
