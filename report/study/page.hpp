// The pieces that go into the write-up, and how numbers are worded in it.
#pragma once

#include "report/study/table.hpp"

namespace study {

using Cells = std::vector<std::string>;

class Page {
 public:
  // What {{name}} stands for in the template.
  void set(const std::string& name, std::string text) { pieces_[name] = std::move(text); }
  // In Markdown. The first row is the heading.
  void table(const std::string& name, const std::vector<Cells>& rows);
  // A chart is drawn later, from its gnuplot script.
  void chart(const std::string& name, const std::string& description, const std::string& script);
  void picture(const std::string& name, const std::string& description, const std::string& svg);

  // A name that has no piece is an error.
  std::string fill(std::string_view pattern) const;

  std::map<std::string, std::string> figureFiles;

 private:
  Fields pieces_;
};

inline std::string code(const std::string& name) { return "`" + name + "`"; }

std::string grouped(double whole);                  // 14,200
std::string rounded(double value, int digits = 3);  // 12.3, or 3.37×10²⁰
std::string duration(double seconds);               // 12.3 ms
std::string byteSize(double bytes);                 // 1.5 GiB
std::string percent(double fraction, int decimals = 0);
std::string errorOf(double value, double truth);  // +1.2%

}  // namespace study
