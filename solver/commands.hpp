// The commands of `queens`. Each returns its exit code.
#pragma once

#include <nlohmann/json.hpp>

#include "judge/support/command_line.hpp"
#include "solver/algorithms.hpp"

namespace queens {

struct Request : kata::CommandLine {
  std::uint64_t whole(const std::string& option, std::uint64_t otherwise, std::uint64_t least,
                      std::uint64_t most) const {
    return has(option) ? parseWhole(text(option), "--" + option, least, most) : otherwise;
  }
  double seconds(const std::string& option, double otherwise) const {
    return has(option) ? parseReal(text(option), "--" + option, 0.001, 1e7) : otherwise;
  }
  bool wantsJson() const { return text("format") == "json"; }
  unsigned threads() const;
  // A random one is reported on stderr.
  std::uint64_t seed() const;
};

using Json = nlohmann::ordered_json;
void printJson(const Json& object);
void note(const std::string& text);

int listCommand(const Request& request);
int countCommand(const Request& request);
int mergeCommand(const Request& request);
int solveCommand(const Request& request);
int checkCommand(const Request& request);
int estimateCommand(const Request& request);
int algorithmsCommand(const Request& request);

}  // namespace queens
