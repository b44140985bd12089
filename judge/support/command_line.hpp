// The frame that all our programs share: a table of commands and options in; parsing, help and exit codes
// out.
#pragma once

#include <map>

#include "judge/support/text.hpp"

namespace kata {

// A command line, as typed. A switch has an empty value.
struct CommandLine {
  std::string program;
  std::string command;
  Words operands;
  std::map<std::string, Words> options;

  bool has(const std::string& option) const { return options.contains(option); }
  Words all(const std::string& option) const { return has(option) ? options.at(option) : Words(); }
  std::string text(const std::string& option) const { return has(option) ? options.at(option)[0] : ""; }
  // Anything else than a number within the bounds is a UsageError.
  std::optional<double> number(const std::string& option, double least, double most,
                               bool whole = false) const;
};

struct Option {
  std::string_view name;   // One letter is typed as -X.
  std::string_view value;  // Empty for a switch.
  std::string_view meaning;
  bool repeats = false;
  std::string_view onlyFor{};  // A command. For it, this entry replaces an earlier one of the same name.
};

struct Command {
  std::string_view name;
  std::string_view operands;
  std::size_t fewest;
  std::size_t most;
  std::string options;       // Their names.
  std::string_view formats;  // What --format takes. The first is the default.
  std::string_view summary;
  std::string example;
  int (*run)(const CommandLine&);
};

// A heading of the overview, for one kind of user.
struct CommandGroup {
  std::string_view heading;
  std::string_view commands;  // Their names.
};

struct Frame {
  std::string_view name;
  std::string summary;
  std::vector<Command> commands;
  std::vector<CommandGroup> groups;  // Each command is in one of them.
  std::vector<Option> options{};
  std::string_view closing{};                  // Of the overview.
  std::string_view failure{};                  // Opens the message of an error that is not the user's.
  int (*alone)(const CommandLine&) = nullptr;  // What it does without a command, if that is no error.
};

// The whole of a `main`. A UsageError gives 2, any other error 3, and a signal 128 plus its number.
int runFrame(const Frame& frame, const Words& arguments);

}  // namespace kata
