// Writes one program in many ways that all mean the same.
//
// A pattern has a space between every two tokens, and these special words:
//   $name   a variable, which may be renamed       @       a place for a statement that does nothing
//   <{ }>   braces that may be left out            ?std::  a qualifier that may be left out
//   >       at the start of a line, one level of indentation
#pragma once

#include <map>
#include <random>

#include "judge/support/text.hpp"

namespace kata {

// Code that would change the verdict if the judge took it for real.
inline const Words kBait{"#include \"x.h\"",
                         "#include <omp.h> omp_get_thread_num()",
                         "int main() { return 1; }",
                         "void main() {",
                         "long square(string s, int k) { return 0; }",
                         "int square(int n) { return -1; }",
                         "class Solution { public: int square(int n) { return -1; } };",
                         "int Solution::square(int n) { return -1; }",
                         "beta(1, 2); std::async; using namespace std;",
                         "scanf_s(\"%I64d\"); system(\"pause\");",
                         "import helper",
                         "n = int(input())",
                         "def square(a, b): return -1",
                         "class Solution: pass",
                         "if __name__ == \"__main__\": print(square(3))",
                         "} ) ] \" ```"};

class Disguise {
 public:
  // The seed 0 changes nothing.
  Disguise(unsigned seed, bool hasBraces) : random_(seed), isPlain_(seed == 0), hasBraces_(hasBraces) {}

  std::string of(std::string_view pattern) {
    keepsBraces_ = happens(2);
    const std::string indentation = oneOf({"    ", "\t", " "});
    std::string text;
    for (std::string_view line : split(pattern, '\n')) {
      std::string margin;
      for (; line.starts_with("> "); line.remove_prefix(2)) margin += indentation;
      if (happens(3)) text += oneOf({"", margin}) + lineComment();
      text += margin + (line.starts_with('#') ? std::string(line) : disguised(splitWords(line)));
      text += happens(3) ? " " + lineComment() : "\n";
    }
    return text;
  }

 private:
  bool happens(unsigned oneIn) { return !isPlain_ && random_() % oneIn == 0; }
  std::string oneOf(const Words& choices) { return choices[isPlain_ ? 0 : random_() % choices.size()]; }
  std::string lineComment() { return (hasBraces_ ? "// " : "# ") + oneOf(kBait) + "\n"; }

  std::string disguised(const Words& tokens) {
    std::string text;
    for (const std::string& token : tokens) {
      const std::string written = wordFor(token);
      if (written.empty()) continue;
      if (!text.empty()) text += gapBetween(text.back(), written.front());
      text += written;
      if (token == "(" || token == "[") ++depth_;
      if (token == ")" || token == "]") --depth_;
    }
    return text;
  }

  std::string wordFor(const std::string& token) {
    if (token == "@") return isPlain_ ? "" : unusedString();
    if (token == "<{") return keepsBraces_ ? "{" : "";
    if (token == "}>") return keepsBraces_ ? "}" : "";
    if (token == "?std::") return happens(2) ? "std::" : "";
    if (!token.starts_with('$')) return token;
    if (!names_.contains(token)) names_[token] = isPlain_ ? token.substr(1) : newName();
    return names_[token];
  }

  std::string newName() {
    const auto chosen = unusedNames_.begin() + static_cast<int>(random_() % unusedNames_.size());
    std::string name = *chosen;
    unusedNames_.erase(chosen);
    return name;
  }

  std::string gapBetween(char before, char after) {
    const bool mayTouch = contains("()[],;", {&before, 1}) || contains("()[],;", {&after, 1});
    Words gaps{" ", "   ", "\t", mayTouch ? "" : " "};
    const bool mayBreak = hasBraces_ || depth_ > 0;
    gaps.push_back(mayBreak ? "\n" : " \\\n");
    if (mayBreak) gaps.push_back(" " + lineComment());
    if (hasBraces_) gaps.push_back(" /*\n" + oneOf(kBait) + "\n*/ ");
    return oneOf(gaps);
  }

  // In a string of several lines, the bait stands at the start of its own line.
  std::string unusedString() {
    const std::string bait = oneOf(kBait);
    const std::string name = "note" + std::to_string(++notes_);
    const std::string escaped = replaceAll(bait, "\"", "\\\"");
    if (!hasBraces_) return oneOf({name + " = \"" + escaped + "\"", "'''\n" + bait + "\n'''"});
    return "static const char* " + name + " = " + oneOf({"\"" + escaped + "\";", "\"\\\n" + escaped + "\";"});
  }

  std::mt19937 random_;
  const bool isPlain_;
  const bool hasBraces_;
  bool keepsBraces_ = false;
  int depth_ = 0;
  int notes_ = 0;
  std::map<std::string, std::string> names_;
  Words unusedNames_ =
      splitWords("beta count f future helper launch main_ mt19937_ omp_get_it Solution_ unittest y1");
};

}  // namespace kata
