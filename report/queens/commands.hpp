// The commands of `queens`. Each returns its exit code.
#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "report/queens/algorithms.hpp"

namespace queens {

// A command line, as typed. A switch has an empty value.
struct Request {
  std::vector<std::string> operands;
  std::map<std::string, std::string> options;
  std::vector<std::string> settings;

  bool has(const std::string& option) const { return options.contains(option); }
  std::string text(const std::string& option) const { return has(option) ? options.at(option) : ""; }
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
