#include "judge/support/command_line.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <cmath>
#include <sstream>

#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/workflow_log.hpp"

namespace kata {
namespace {

namespace po = boost::program_options;

std::vector<Option> optionsOf(const Frame& frame, const Command& command) {
  std::vector<Option> own;
  for (const auto& name : splitWords(command.options)) {
    std::optional<Option> chosen;
    for (const Option& option : frame.options) {
      if (option.name == name && (option.onlyFor.empty() || option.onlyFor == command.name)) chosen = option;
    }
    if (chosen) own.push_back(*chosen);
  }
  return own;
}

po::options_description describe(const std::vector<Option>& options, const Command& command) {
  po::options_description description("Options", 100);
  const auto add = [&](const Option& option) {
    const std::string name = (option.name.size() == 1 ? "," : "") + std::string(option.name);
    const std::string meaning(option.meaning);
    if (option.value.empty()) {
      description.add_options()(name.c_str(), meaning.c_str());
    } else {
      description.add_options()(name.c_str(), po::value<std::string>()->value_name(std::string(option.value)),
                                meaning.c_str());
    }
  };
  for (const Option& option : options) add(option);
  if (!command.formats.empty()) add({"format", "F", join(splitWords(command.formats), ", ")});
  add({"help,h", "", "show this help"});
  return description;
}

const Command& commandNamed(const Frame& frame, const CommandLine& line) {
  Words names;
  for (const auto& command : frame.commands) {
    if (command.name == line.command) return command;
    names.emplace_back(command.name);
  }
  throw UsageError(fmt::format("there is no command '{}'.{} See '{} --help'.", line.command,
                               didYouMean(line.command, names), line.program));
}

// A line for each command, and then an example of the first.
std::string listing(const Frame& frame, const std::string& program, const CommandGroup& group) {
  std::size_t width = 0;
  for (const auto& command : frame.commands)
    width = std::max(width, command.name.size() + command.operands.size() + 2);
  std::string lines;
  std::string example;
  for (const auto& name : splitWords(group.commands)) {
    const Command& command = commandNamed(frame, {program, name, {}, {}});
    const std::string usage = fmt::format("{} {}", command.name, command.operands);
    lines += fmt::format("  {} {}\n", padded(usage, width), command.summary);
    if (example.empty()) example = command.example;
  }
  return fmt::format("{}\n{}  Example:  {} {}\n\n", group.heading, lines, program, example);
}

std::string overview(const Frame& frame, const std::string& program) {
  std::string text = fmt::format("{}\n\nUsage: {} COMMAND [OPTIONS]\n\n", frame.summary, program);
  for (const CommandGroup& group : frame.groups) text += listing(frame, program, group);
  return text +
         fmt::format(
             "{1}\n'{0} COMMAND --help' lists a command's options. '{0} --version' gives the version.\n",
             program, frame.closing);
}

void parse(const Words& arguments, const std::vector<Option>& options,
           const po::options_description& description, CommandLine& line) try {
  // No guessing from a prefix: a later option could change what a script means. And for a command without
  // one-letter options, "-5" is an operand.
  int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  if (std::none_of(options.begin(), options.end(),
                   [](const auto& option) { return option.name.size() == 1; }))
    style &= ~po::command_line_style::allow_short;
  for (const auto& typed :
       po::command_line_parser(arguments).options(description).style(style).run().options) {
    const std::string value = typed.value.empty() ? "" : typed.value[0];
    const std::string name = typed.string_key.substr(typed.string_key.starts_with('-') ? 1 : 0);
    const bool repeats = std::any_of(options.begin(), options.end(), [&](const auto& option) {
      return option.name == name && option.repeats;
    });
    if (name.empty() && value != "-h") {
      line.operands.push_back(value);
    } else if (line.has(name) && !repeats) {
      throw UsageError("--" + name + " is given twice");
    } else {
      line.options[name.empty() ? "help" : name].push_back(value);
    }
  }
} catch (const po::unknown_option& error) {
  Words names;
  for (const auto& option : description.options()) names.push_back("--" + option->long_name());
  const std::string name = error.get_option_name();
  std::string advice = " Put '--' before a file whose name starts with a dash.";
  if (name.starts_with("--")) advice = didYouMean(name, names);
  throw UsageError(fmt::format("this command has no option '{}'.{}", name, advice));
} catch (const po::error& error) {
  throw UsageError(error.what());
}

int dispatch(const Frame& frame, const Words& arguments) {
  CommandLine line{arguments.at(0), arguments.size() > 1 ? arguments[1] : "", {}, {}};
  if (arguments.size() == 1 && frame.alone != nullptr) return frame.alone(line);
  if (arguments.size() == 1)
    throw UsageError("give a command.", "\n" + std::string(trim(overview(frame, line.program))));
  if (line.command == "--version") {
    print(fmt::format("{} " KATA_VERSION "\n", frame.name));
    return 0;
  }
  if (isOneOf(line.command, {"--help", "-h", "help"})) {
    print(overview(frame, line.program));
    return 0;
  }
  const Command& command = commandNamed(frame, line);
  const auto options = optionsOf(frame, command);
  const auto description = describe(options, command);
  parse({arguments.begin() + 2, arguments.end()}, options, description, line);
  guardWorkflowLog(line.text("format"));
  const std::string usage =
      join({line.program, line.command, std::string(command.operands), "[OPTIONS]"}, " ");
  if (line.has("help")) {
    std::ostringstream text;
    text << description;
    print(fmt::format("Usage: {}\n  {}\n\n{}\nExample:\n  {} {}\n", usage, command.summary, text.str(),
                      line.program, command.example));
    return 0;
  }
  if (line.operands.size() < command.fewest || line.operands.size() > command.most)
    throw UsageError("usage: " + usage);
  const Words formats = splitWords(command.formats);
  if (line.has("format") && !isAmong(line.text("format"), formats))
    throw UsageError(fmt::format("--format takes {}, not '{}'", join(formats, ", "), line.text("format")));
  return command.run(line);
}

}  // namespace

std::optional<double> CommandLine::number(const std::string& option, double least, double most,
                                          bool whole) const {
  if (!has(option)) return std::nullopt;
  const auto value = parseNumber(text(option));
  if (value && *value >= least && *value <= most && (!whole || std::floor(*value) == *value)) return value;
  throw UsageError(fmt::format("--{} takes a {}number from {} to {}, not '{}'", option, whole ? "whole " : "",
                               least, most, text(option)));
}

int runFrame(const Frame& frame, const Words& arguments) try {
  programName = frame.name;
  // With a standard stream closed, the next file to be opened would take its place. Writing must still fail.
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  guardWorkflowLog("");  // Until the format is known.
  return dispatch(frame, arguments);
} catch (const Interrupted& interrupt) {
  showStatus("");
  return 128 + interrupt.signal;
} catch (const UsageError& error) {
  warn(error.what());
  return 2;
} catch (const fs::filesystem_error& error) {
  warn(std::string(frame.failure) + printableLine(error.what()));  // It quotes names as they are.
  return 3;
} catch (const std::exception& error) {
  warn(std::string(frame.failure) + error.what());
  return 3;
}

}  // namespace kata
