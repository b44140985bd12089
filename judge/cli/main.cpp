// The command line of `kata`.
#include <algorithm>

#include "judge/cli/request.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

template <int (*command)(const Request&)>
int running(const CommandLine& line) {
  const int code = command({line});
  throwIfInterrupted();
  return code;
}

// kata-first lacks the heavier commands. The launcher gives those to the whole program.
#ifdef KATA_FIRST
int notBuiltIn(const Request& /*request*/) {
  throw JudgeError("this program lacks that command: run ./kata");
}
#define LATER(command) notBuiltIn
#else
#define LATER(command) command
#endif

int submitInFormat(const Request& request) {
  if (request.text("format") == "gradescope") return LATER(gradescopeCommand)(request);
  if (request.has("points")) throw UsageError("--points goes with --format gradescope");
  return submitCommand(request);
}

Frame kataFrame() {
  const std::string judging =
      " together program I D time-limit memory-limit output-limit require-sandbox root";
  const std::string mine = "mine" + defaultLanguage().extensions[0];
  const std::string choosing = " level tests test tolerance exact lenient";
  return {
      "kata",
      "An online judge on your own machine, for " + languageList("and") + ".",
      {{"submit", "PROBLEM FILE...", 2, SIZE_MAX,
        "level tests test tolerance exact lenient all-tests jobs watch explain no-explain points" + judging,
        "text json junit csv editor github gradescope",
        "judge your file, or make a scoreboard of several files", "submit PROBLEM " + mine + " --watch",
        running<submitInFormat>},
       {"run", "PROBLEM FILE", 2, SIZE_MAX, "check against tolerance exact lenient no-explain" + judging, "",
        "run your file on an input of your own", "run PROBLEM " + mine + " < my-input.txt",
        running<runCommand>},
       {"why", "PROBLEM FILE", 2, SIZE_MAX, "reveal edits jobs" + choosing + judging, "text json",
        "find the line that makes your file fail", "why PROBLEM " + mine + " --reveal", running<whyCommand>},
       {"replay", "PROBLEM FILE", 2, SIZE_MAX, "html input steps" + choosing + judging, "text json",
        "watch one run, step by step", "replay PROBLEM " + mine + " --html replay.html",
        running<replayCommand>},
       {"profile", "PROBLEM FILE", 2, SIZE_MAX, "html input" + choosing + judging, "text json",
        "count how often each line and function runs", "profile PROBLEM " + mine + " --html profile.html",
        running<LATER(profileCommand)>},
       {"debug", "PROBLEM FILE", 2, SIZE_MAX, "print" + choosing + judging, "text json",
        "start a debugger on the test that fails", "debug PROBLEM " + mine, running<LATER(debugCommand)>},
       {"stress", "PROBLEM FILE", 2, SIZE_MAX,
        "against generator sizes seconds seed save level tolerance exact lenient jobs" + judging, "text json",
        "look for a small input on which your file fails", "stress PROBLEM " + mine + " --save my-tests",
        running<LATER(stressCommand)>},
       {"bench", "PROBLEM FILE...", 2, SIZE_MAX,
        "sizes runs predict model function vary out against generator tolerance exact lenient" + judging,
        "text json", "measure files on growing inputs, and plot the results",
        "bench PROBLEM " + mine + " --sizes 1..20 --predict 30 --out plots", running<LATER(benchCommand)>},
       {"grade", "PROBLEM DOWNLOAD", 2, 2,
        "out points gradebook column overwrite layout late-penalty fresh seed exclude level tests tolerance "
        "exact lenient no-explain jobs I D "
        "time-limit memory-limit output-limit require-sandbox root",
        "text json", "give marks and feedback to a whole class", "grade PROBLEM download.zip --out marks",
        running<LATER(gradeCommand)>},
       {"coverage", "[PROBLEM [FILE...]]", 0, SIZE_MAX, "level tests test html fail-under jobs" + judging,
        "text json cobertura github", "list the lines that no test runs",
        "coverage PROBLEM " + mine + " --fail-under 90", running<LATER(coverageCommand)>},
       {"mutate", "PROBLEM [FILE...]", 1, SIZE_MAX,
        "level save survivors holes-only edits inputs seed sizes generator against tests tolerance exact "
        "jobs" +
            judging,
        "text json github", "find wrong programs that the tests accept", "mutate PROBLEM --save new-tests",
        running<LATER(mutateCommand)>},
       {"list", "", 0, 0, "root", "text json", "list the katas, and the levels that you have passed", "list",
        running<listCommand>},
       {"next", "", 0, 0, "root", "", "name your next step in the course", "next", running<nextCommand>},
       {"lesson", "PROBLEM", 1, 1, "level root", "", "teach the idea of the level that you are on",
        "lesson PROBLEM --level 2", running<lessonCommand>},
       {"solution", "PROBLEM", 1, 1, "reveal root", "",
        "explain our solutions for the levels that you passed", "solution PROBLEM --reveal",
        running<solutionCommand>},
       {"history", "[PROBLEM]", 0, 1, "source out root", "text json",
        "list your attempts, or get an old file back", "history --source 12", running<historyCommand>},
       {"show", "PROBLEM", 1, 1, "root", "", "print a problem's statement", "show PROBLEM",
        running<showCommand>},
       {"hint", "PROBLEM [K]", 1, 2, "level root", "", "give a hint for your level, or hint number K",
        "hint PROBLEM 2", running<hintCommand>},
       {"new", "PROBLEM [FILE]", 1, 2, "root", "", "write a file to start from, in the language of FILE",
        "new PROBLEM " + mine, running<newCommand>},
       {"create", "ID", 1, 1, "function interactive scored root", "", "make the files of a new problem",
        "create gcd --function 'int gcd(int a, int b)'", running<createCommand>},
       {"generate", "PROBLEM", 1, 1, "check jobs root", "", "make the tests that problem.yaml lists",
        "generate PROBLEM --check", running<LATER(generateCommand)>},
       {"verify", "[PROBLEM...]", 0, SIZE_MAX, "jobs root", "text json junit github",
        "check that every solution gets its expected verdict", "verify", running<LATER(verifyCommand)>},
       {"doctor", "", 0, 0, "root", "", "check that the judge works on this machine", "doctor",
        running<LATER(doctorCommand)>}},
      {{"For a learner, to follow the course (docs/course.md):",
        "next list show lesson new submit hint solution history"},
       {"For a learner, to find a mistake (docs/inspecting.md):", "why run replay stress debug"},
       {"For a student, to measure and compare searches (docs/measuring.md):", "bench profile"},
       {"For a lecturer, to grade a class (docs/grading.md):", "grade"},
       {"For a maintainer, to add and check problems (docs/adding-a-problem.md):",
        "create generate verify coverage mutate doctor"}},
      {{"level", "K", "run the samples, then levels 1 to K (default 1)"},
       {"level", "K", "levels 1 to K count (default: all that are not optional)", false, "grade"},
       {"level", "K", "this level, in place of the one that you are on", false, "lesson"},
       {"level", "K", "this level, in place of the one that you are on", false, "hint"},
       {"tests", "DIR", "also run the tests in this folder; may be repeated", true},
       {"tests", "DIR", "hidden tests, for level 1 or in level-K/; may be repeated", true, "grade"},
       {"test", "NAME", "run only this test, whatever its level"},
       {"input", "FILE", "your own input, in place of a test; - reads it from stdin"},
       {"steps", "N", "record at most this many steps (default 50000)"},
       {"tolerance", "EPS", "numbers may be off by this much, absolutely or relatively"},
       {"exact", "", "spaces and empty lines must match too"},
       {"lenient", "", "accept prompts and other text around the answer"},
       {"function", "SIGNATURE", "such as 'int[][] subsets(int[] nums)'; without it, whole programs"},
       {"function", "NAME", "measure this function in place of the usual one; may be repeated", true,
        "bench"},
       {"interactive", "", "a submission talks with an interactor, which hides the input"},
       {"scored", "", "each test gets a score from the checker or the interactor"},
       {"check", "", "judge the output, and draw it"},
       {"check", "", "write nothing, and exit with 1 if a test would change", false, "generate"},
       {"print", "", "print the program and its arguments, for an editor's debugger"},
       {"against", "FILE", "a right solution, in place of the problem's"},
       {"generator", "FILE", "run as FILE SIZE SEED, prints one input"},
       {"sizes", "LIST", "for the generator, such as 1..20 or 8,16,32"},
       {"runs", "R", "for each size, with different seeds (default 5)"},
       {"predict", "SIZE", "forecast the time and memory for this size"},
       {"model", "NAME", "forecast with power, exponential or factorial growth alone"},
       {"vary", "NAME=A,B,...",
        "measure under each value, as an environment variable and a macro; may be repeated", true},
       {"points", "P", "the full mark"},
       {"gradebook", "FILE", "an export of Moodle, Canvas or Blackboard, to fill in"},
       {"column", "NAME", "the gradebook's column for the marks"},
       {"overwrite", "", "also replace marks and comments that were given by hand"},
       {"layout", "NAME", "moodle, canvas, blackboard or folders (default: found from the names)"},
       {"late-penalty", "PERCENT", "take this share off the mark for late work"},
       {"fresh", "N", "add N newly generated hidden tests to each level"},
       {"exclude", "GLOB", "files that came with the assignment; may be repeated", true},
       {"seconds", "S", "how long to look (default 10). Shrinking takes more"},
       {"seed", "S", "repeats an earlier run"},
       {"seed", "TEXT", "for --fresh: a secret, so that nobody else can make the same tests", false, "grade"},
       {"save", "DIR", "write the failure there, as a test for --tests"},
       {"save", "DIR", "write tests there that close the holes", false, "mutate"},
       {"seed", "S", "search other inputs than the usual ones (default 1)", false, "mutate"},
       {"time-limit", "SECONDS", "CPU time for each test; no edit is stopped before that", false, "mutate"},
       {"jobs", "J", "edits to try at once (default: all cores)", false, "mutate"},
       {"survivors", "", "also list the edits that pass, and were not shown to be wrong"},
       {"holes-only", "", "quicker: run the slow tests only for edits that are shown to be wrong"},
       {"edits", "N", "try at most this many edits of each file (default 1000)"},
       {"inputs", "N", "generate this many inputs for the search (default 300)"},
       {"reveal", "", "all the levels, whatever you have passed"},
       {"reveal", "", "also show the change itself", false, "why"},
       {"edits", "N", "try at most this many edits (default 2000)", false, "why"},
       {"jobs", "J", "edits to try at once (default: all cores)", false, "why"},
       {"source", "NUMBER", "print the source of this attempt"},
       {"out", "DIR", "the folder to write to"},
       {"all-tests", "", "go on after a failure"},
       {"jobs", "J", "files to judge at once (default: all cores)"},
       {"watch", "", "judge the file again each time that you save it"},
       {"explain", "", "also look for faults in accepted files, and in several files"},
       {"no-explain", "", "give only the verdict, and do not look for the line at fault"},
       {"html", "PAGE", "also write an HTML page"},
       {"fail-under", "PERCENT", "exit with 1 if a smaller share of the lines ran"},
       {"together", "", "the files and folders named are one submission"},
       {"program", "FILE", "in a project, use only the program that starts in FILE"},
       {"I", "DIR", "a folder of your own headers; may be repeated", true},
       {"D", "NAME", "a macro, or NAME=VALUE; may be repeated", true},
       {"time-limit", "SECONDS", "CPU time for each test, in any language"},
       {"memory-limit", "MIB", "memory for each test, in place of the problem's"},
       {"output-limit", "MIB", "output for each test, in place of the problem's"},
       {"require-sandbox", "", "refuse to run without Landlock"},
       {"root", "DIR", "the folder that holds problems/ and testdata/"}},
      "To count queens, use the program 'queens' (docs/queens.md).\n\n"
      "PROBLEM is an id from the list, a folder of tests, or a Kattis package.\n"
      "Exit codes: 0 accepted, 1 any other verdict, 2 wrong usage, 3 judge error, 130 interrupted.",
      "judge error (JE): ",
      running<standingCommand>};
}

}  // namespace
}  // namespace kata

int main(int argc, char** argv) {
  kata::Words arguments(argv, argv + argc);
  // --root may also come before the command.
  if (argc > 1 && arguments[1].starts_with("--root")) {
    const int command = arguments[1] == "--root" ? 3 : 2;
    if (argc > command) std::rotate(&arguments[1], &arguments[command], &arguments[command] + 1);
  }
  kata::catchInterrupts();
  return kata::runFrame(kata::kataFrame(), arguments);
}
