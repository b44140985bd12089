// What `kata verify`, `generate` and `coverage` print, for people and for CI.
#pragma once

#include "judge/author/coverage.hpp"
#include "judge/author/verify.hpp"

namespace kata {

// `format` is text, json, junit or github. Text is printed as it comes.
class CheckReport {
 public:
  explicit CheckReport(std::string format) : format_(std::move(format)) {}

  void open(const std::string& problem);
  void add(const Check& check);
  // Returns the exit code.
  int close() const;

 private:
  bool isLive() const { return format_ != "json" && format_ != "junit"; }
  void printText(const std::string& text) const;
  std::size_t count(Status status) const;
  std::string json(std::size_t failures) const;
  std::string junit() const;

  std::string format_;
  std::vector<std::pair<std::string, std::vector<Check>>> suites_{{}};
};

// `format` is text, json or github. `skipped` names the folders that were not measured.
std::string coverageReport(const std::vector<Coverage>& all, double threshold, const std::string& format,
                           const Words& skipped);
// Its files are named from `base`, which is absolute.
std::string coverageCobertura(const std::vector<Coverage>& all, const fs::path& base);
std::string lostTestText(const Coverage& coverage, const TestResult& test);
// One self-contained page.
std::string coverageHtml(const std::vector<Coverage>& all);

}  // namespace kata
