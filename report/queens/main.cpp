// The command line of `queens`.
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/program_options.hpp>
#include <csignal>
#include <sstream>

#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "report/queens/commands.hpp"

namespace queens {
namespace {

namespace po = boost::program_options;

struct Command {
  std::string_view name;
  std::string_view operands;
  std::size_t fewest;
  std::size_t most;
  std::string_view options;
  std::string_view formats;  // The first is the default.
  std::string_view summary;
  std::string_view example;
  int (*run)(const Request&);
};

constexpr std::array<Command, 7> kCommands{{
    {"list", "N", 1, 1, "algorithm", "flat board json", "print every solution", "list 6 --format board",
     listCommand},
    {"count", "N|M..N", 1, 1, "algorithm threads isa memory-limit show checkpoint shard", "text json",
     "count the solutions", "count 1..8 --algorithm bfs-pruned --show", countCommand},
    {"merge", "FILE...", 1, SIZE_MAX, "", "text json", "add up the shards of a count", "merge shard-*.json",
     mergeCommand},
    {"solve", "N", 1, 1, "algorithm seed show timeout set", "text json", "find one solution",
     "solve 8 --algorithm hill-climbing --set sideways=10 --show", solveCommand},
    {"estimate", "N", 1, 1, "algorithm seconds samples seed threads", "text json",
     "estimate the number of solutions", "estimate 30 --seconds 10", estimateCommand},
    {"check", "[FILE]", 0, 1, "", "text json", "say whether a list of columns is a solution",
     "check columns.txt", checkCommand},
    {"algorithms", "", 0, 0, "", "text json", "list the algorithms, their limits and their settings",
     "algorithms", algorithmsCommand},
}};

// Name, value (none for a switch), meaning.
constexpr std::array<std::array<const char*, 3>, 12> kOptions{{
    {"algorithm", "A", "one of those that 'algorithms' lists"},
    {"threads", "T", "default: all cores"},
    {"isa", "SET", "avx512, avx2 or portable (default: the best here)"},
    {"memory-limit", "MIB", "stop a search that outgrows this (default: half of memory)"},
    {"checkpoint", "FILE", "save progress here, and go on from it"},
    {"shard", "I/K", "do only part I of K; needs --checkpoint"},
    {"show", nullptr, "draw small boards, and give the time"},
    {"seed", "S", "default: random, and reported on stderr"},
    {"timeout", "SECONDS", "give up after this long"},
    {"set", "NAME=VALUE", "change a setting; may be repeated"},
    {"seconds", "S", "how long to sample (default 2)"},
    {"samples", "K", "take exactly K samples, for a repeatable result"},
}};

po::options_description optionsOf(const Command& command) {
  po::options_description options("Options", 100);
  const auto own = kata::splitWords(command.options);
  for (const auto& [name, value, meaning] : kOptions) {
    if (std::count(own.begin(), own.end(), name) == 0) continue;
    if (value == nullptr) {
      options.add_options()(name, meaning);
    } else {
      options.add_options()(name, po::value<std::string>()->value_name(value), meaning);
    }
  }
  options.add_options()("format", po::value<std::string>()->value_name("F"),
                        kata::join(kata::splitWords(command.formats), ", ").c_str())("help,h",
                                                                                     "show this help");
  return options;
}

std::string overview(const std::string& program) {
  std::string text = fmt::format(
      "Lists, counts, finds and estimates N-Queens solutions.\n\nUsage: {} COMMAND [OPTIONS]\n\n", program);
  for (const auto& command : kCommands)
    text +=
        fmt::format("  {:<16} {}\n", fmt::format("{} {}", command.name, command.operands), command.summary);
  text += "\nExamples:\n";
  for (const auto& command : kCommands) text += fmt::format("  {} {}\n", program, command.example);
  return text + fmt::format(
                    "\nExit codes: 0 done, 1 no solution, 2 wrong usage or past a limit, 3 I/O failure, 130 "
                    "interrupted.\n'{} COMMAND --help' lists a command's options.\n",
                    program);
}

Request parse(const std::vector<std::string>& arguments, const po::options_description& options) try {
  // No guessing from a prefix, and "-5" is a bad N, not an option.
  const auto style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing &
                     ~po::command_line_style::allow_short;
  Request request;
  for (const auto& option : po::command_line_parser(arguments).options(options).style(style).run().options) {
    const std::string value = option.value.empty() ? "" : option.value[0];
    if (option.string_key.empty() && value == "-h") {
      request.options["help"];
    } else if (option.string_key.empty() || option.string_key == "set") {
      (option.string_key.empty() ? request.operands : request.settings).push_back(value);
    } else if (!request.options.emplace(option.string_key, value).second) {
      throw Refusal("--" + option.string_key + " is given twice");
    }
  }
  return request;
} catch (const po::unknown_option& error) {
  std::vector<std::string> names;
  for (const auto& option : options.options()) names.push_back("--" + option->long_name());
  throw Refusal(fmt::format("this command has no option '{}'.{}", error.get_option_name(),
                            kata::didYouMean(error.get_option_name(), names)));
} catch (const po::error& error) {
  throw Refusal(error.what());
}

int dispatch(const std::string& program, const std::vector<std::string>& arguments) {
  if (arguments.empty()) throw Refusal("give a command.\n\n" + std::string(kata::trim(overview(program))));
  if (kata::isOneOf(arguments[0], {"--help", "-h", "help", "--version"})) {
    kata::print(arguments[0] == "--version" ? "queens " KATA_VERSION "\n" : overview(program));
    return 0;
  }
  const auto* command = std::find_if(kCommands.begin(), kCommands.end(),
                                     [&](const auto& known) { return known.name == arguments[0]; });
  if (command == kCommands.end()) {
    std::vector<std::string> names;
    names.reserve(kCommands.size());
    for (const auto& known : kCommands) names.emplace_back(known.name);
    throw Refusal(fmt::format("there is no command '{}'.{} See '{} --help'.", arguments[0],
                              kata::didYouMean(arguments[0], names), program));
  }
  const auto options = optionsOf(*command);
  const Request request = parse({arguments.begin() + 1, arguments.end()}, options);
  const std::string usage =
      kata::join({program, std::string(command->name), std::string(command->operands), "[OPTIONS]"}, " ");
  if (request.has("help")) {
    std::ostringstream text;
    text << options;
    kata::print(fmt::format("Usage: {}\n  {}\n\n{}\nExample:\n  {} {}\n", usage, command->summary, text.str(),
                            program, command->example));
    return 0;
  }
  if (request.operands.size() < command->fewest || request.operands.size() > command->most)
    throw Refusal("usage: " + usage);
  const auto formats = kata::splitWords(command->formats);
  if (request.has("format") && std::count(formats.begin(), formats.end(), request.text("format")) == 0) {
    throw Refusal(
        fmt::format("--format takes {}, not '{}'", kata::join(formats, ", "), request.text("format")));
  }
  return command->run(request);
}

}  // namespace
}  // namespace queens

int main(int argc, char** argv) {
  // Only a count has anything to save, and it takes these over. A reader that has seen enough is no failure.
  std::signal(SIGINT, [](int) { _exit(130); });
  std::signal(SIGPIPE, [](int) { _exit(0); });
  try {
    return queens::dispatch(argv[0], {argv + 1, argv + argc});
  } catch (const kata::Interrupted& interrupt) {
    return interrupt.signal == SIGPIPE ? 0 : 128 + interrupt.signal;
  } catch (const queens::Refusal& refusal) {
    queens::note(refusal.what());
    return 2;
  } catch (const std::bad_alloc&) {
    queens::note("there is not enough memory. 'algorithms' lists others that may need less");
    return 2;
  } catch (const std::exception& error) {
    queens::note(error.what());
    return 3;
  }
}
