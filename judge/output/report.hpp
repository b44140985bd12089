// The output formats. Each is written one submission at a time, so memory does not grow with a class.
#pragma once

#include <memory>

#include "judge/output/message.hpp"

namespace kata {

// Each prints its opening at once.
class Report {
 public:
  virtual ~Report() = default;
  virtual void add(const Result& result) = 0;
  virtual void finish() = 0;
};

// A GitHub workflow command, which a pull request shows on that line. `level` is error or warning.
std::string annotation(std::string_view level, const Place& place, const std::string& message);
// The first that these have, at any depth; else the top of `file`.
Place placeIn(const Findings& findings, const std::string& file);

// `format` is json, junit, csv, github or editor.
std::unique_ptr<Report> dataReport(const std::string& format, const Setting& setting);
std::unique_ptr<Report> editorReport(const Setting& setting);
std::unique_ptr<Report> scoreboard(const Setting& setting, const Words& files);

// The text for one program, printed as it happens.
class LiveText {
 public:
  LiveText(const Setting& setting, const Submission& program);

  void test(const TestResult& test);
  void verdict(const Result& result);
  void closing(const Result& result);

 private:
  const Setting& setting_;
  std::string heading_;
  std::size_t width_ = 0;
};

}  // namespace kata
