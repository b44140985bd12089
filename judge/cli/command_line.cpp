#include "judge/cli/command_line.hpp"

#include <fmt/core.h>

#include <array>
#include <boost/program_options.hpp>
#include <sstream>

#include "judge/cli/request.hpp"
#include "judge/output/terminal.hpp"
#include "judge/problem/settings.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

namespace po = boost::program_options;

struct KataCommand {
  std::string_view name;
  std::string_view operands;
  std::size_t fewest;
  std::size_t most;
  std::string_view options;  // Beyond --root and --help.
  std::string_view summary;
  std::string_view example;
  int (*run)(const Request&);
};

constexpr std::array<KataCommand, 9> kCommands{{
    {"submit", "PROBLEM FILE...", 2, SIZE_MAX,
     "level all-tests format jobs watch explain no-explain time-limit memory-limit require-sandbox",
     "judge a file; several files, or a folder, give a scoreboard",
     "submit PROBLEM homework/ --format csv > marks.csv", submitCommand},
    {"run", "PROBLEM FILE", 2, 2, "no-explain time-limit memory-limit require-sandbox",
     "run a file on your own stdin, under the limits", "run PROBLEM mine.cpp < my-input.txt", runCommand},
    {"coverage", "PROBLEM FILE", 2, 2, "level html fail-under time-limit memory-limit require-sandbox",
     "list the lines of a file that no test runs", "coverage PROBLEM mine.cpp --fail-under 90",
     coverageCommand},
    {"list", "", 0, 0, "", "list the problems", "list", listCommand},
    {"show", "PROBLEM", 1, 1, "", "print a problem's statement", "show PROBLEM", showCommand},
    {"hint", "PROBLEM [K]", 1, 2, "", "print a problem's first hint, or hint K", "hint PROBLEM 2",
     hintCommand},
    {"new", "PROBLEM [FILE]", 1, 2, "", "copy a problem's starter; never overwrites", "new PROBLEM mine.cpp",
     newCommand},
    {"verify", "[PROBLEM...]", 0, SIZE_MAX, "jobs", "check that every solution gets its expected verdict",
     "verify", verifyCommand},
    {"doctor", "", 0, 0, "", "show the compiler, the cache and the sandbox's layers", "doctor",
     doctorCommand},
}};

template <class Number>
po::value_semantic* bounded(std::optional<Number>& target, const char* option, const char* name, double least,
                            double most) {
  return po::value<std::string>()->value_name(name)->notifier([=, &target](const std::string& text) {
    const auto value = parseNumber(text);
    if (!value || *value < least || *value > most || static_cast<Number>(*value) != *value) {
      throw UsageError(fmt::format("--{} takes a {}number from {} to {}, not '{}'", option,
                                   std::is_integral_v<Number> ? "whole " : "", least, most, text));
    }
    target = static_cast<Number>(*value);
  });
}

po::options_description optionsOf(const KataCommand& command, Request& request) {
  const auto explaining = [&request](bool value) {
    return po::bool_switch()->notifier([&request, value](bool given) {
      if (given) request.explain = value;
    });
  };
  po::options_description all;
  auto add = all.add_options();
  add("level", bounded(request.level, "level", "K", 1, 1000),
      "run the samples, then levels 1 to K (default 1)");
  add("all-tests", po::bool_switch(&request.allTests), "go on after a failure");
  add("format", po::value(&request.format)->value_name("F"), "text (default), json, junit or csv");
  add("jobs", bounded(request.jobs, "jobs", "J", 1, 128), "files to judge at once (default: all cores)");
  add("watch", po::bool_switch(&request.watch), "judge again on every save");
  add("explain", explaining(true), "rerun failures under sanitizers for several files too");
  add("no-explain", explaining(false), "never rerun a failure under sanitizers");
  add("html", po::value(&request.html)->value_name("PAGE"), "also write an HTML page");
  add("fail-under", bounded(request.failUnder, "fail-under", "PERCENT", 0, 100), "exit 1 if fewer lines ran");
  add("time-limit", bounded(request.timeLimit, "time-limit", "SECONDS", kLeastSeconds, kMostSeconds),
      "CPU time for each test, in place of the problem's");
  add("memory-limit", bounded(request.memoryLimit, "memory-limit", "MIB", 1, kMostMiB),
      "memory for each test, in place of the problem's");
  add("require-sandbox", po::bool_switch(&request.requireSandbox), "refuse to run without Landlock");
  add("root", po::value(&request.root)->value_name("DIR"), "the folder that holds problems/ and testdata/");
  add("help,h", "show this help");

  po::options_description own("Options", 100);
  for (const auto& name : splitWords(std::string(command.options) + " root help")) {
    for (const auto& option : all.options()) {
      if (option->long_name() == name) own.add(option);
    }
  }
  return own;
}

std::string overview(const std::string& program) {
  std::string text =
      fmt::format("An online judge on your own machine.\n\nUsage: {} COMMAND [OPTIONS]\n\n", program);
  for (const auto& command : kCommands)
    text +=
        fmt::format("  {:<24} {}\n", fmt::format("{} {}", command.name, command.operands), command.summary);
  return text + fmt::format(R"(
PROBLEM is an id from the list, a folder of NAME.in and NAME.ans files, or a Kattis package.

Examples:
  {0} list
  {0} new PROBLEM mine.cpp
  {0} submit PROBLEM mine.cpp --watch
  {0} submit PROBLEM homework/ --format csv > marks.csv

Exit codes: 0 accepted, 1 any other verdict, 2 wrong usage, 3 judge error, 130 interrupted.
'{0} COMMAND --help' lists a command's options; '{0} --version' gives the version.
)",
                            program);
}

const KataCommand& commandNamed(const std::string& name, const std::string& program) {
  std::vector<std::string> names;
  for (const auto& command : kCommands) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  throw UsageError(
      fmt::format("there is no command '{}'.{} See '{} --help'.", name, didYouMean(name, names), program));
}

po::variables_map parse(const std::vector<std::string>& arguments, const po::options_description& options,
                        Request& request) try {
  // No guessing from a prefix: a later option could change what a script means.
  const auto parsed =
      po::command_line_parser(arguments)
          .options(options)
          .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
          .run();
  request.operands = po::collect_unrecognized(parsed.options, po::include_positional);
  po::variables_map values;
  po::store(parsed, values);
  po::notify(values);
  return values;
} catch (const po::unknown_option& error) {
  std::vector<std::string> names;
  for (const auto& option : options.options()) names.push_back("--" + option->long_name());
  const std::string name = error.get_option_name();
  throw UsageError(fmt::format("there is no option '{}'.{}", name,
                               name.starts_with("--")
                                   ? didYouMean(name, names)
                                   : " Put '--' before a file whose name starts with a dash."));
} catch (const po::error& error) {
  throw UsageError(error.what());
}

}  // namespace

int dispatch(const std::string& program, std::vector<std::string> arguments) {
  // --root may also come before the command.
  if (!arguments.empty() && arguments[0].starts_with("--root")) {
    const std::ptrdiff_t length = arguments[0] == "--root" ? 2 : 1;
    if (std::ssize(arguments) > length)
      std::rotate(arguments.begin(), arguments.begin() + length, arguments.begin() + length + 1);
  }
  if (arguments.empty()) throw UsageError("give a command.\n\n" + std::string(trim(overview(program))));
  if (isOneOf(arguments[0], {"--help", "-h", "help", "--version"})) {
    print(arguments[0] == "--version" ? "kata " KATA_VERSION "\n" : overview(program));
    return 0;
  }
  const KataCommand& command = commandNamed(arguments[0], program);
  Request request;
  request.program = program;
  const auto options = optionsOf(command, request);
  const std::string usage =
      join({program, std::string(command.name), std::string(command.operands), "[OPTIONS]"}, " ");
  if (parse({arguments.begin() + 1, arguments.end()}, options, request).count("help") > 0) {
    std::ostringstream text;
    text << options;
    print(fmt::format("Usage: {}\n  {}\n\n{}\nExample:\n  {} {}\n", usage, command.summary, text.str(),
                      program, command.example));
    return 0;
  }
  if (request.operands.size() < command.fewest || request.operands.size() > command.most)
    throw UsageError("usage: " + usage);
  if (!isOneOf(request.format, {"text", "json", "junit", "csv"})) {
    throw UsageError("--format takes text, json, junit or csv, not '" + request.format + "'");
  }
  return command.run(request);
}

}  // namespace kata
