#pragma once

#include "judge/testing/verified.hpp"

namespace kata {

// For tests that build a problem in the folder p.
class ProblemFolder : public FolderTest {
 protected:
  Finished submit(const std::string& source) const {
    return kata({"submit", "p", write("mine.cpp", source), "--all-tests", "--no-explain"});
  }
  // Python needs no compiler, which keeps these tests quick.
  Judgement judged(const Words& options = {}, const std::string& script = "print(2 * int(input()))") const {
    return submitted(Words{"p", write("mine.py", script), "--all-tests"} + options).at(0);
  }
  Verified verified() const { return Verified(kata({"verify", "p", "--format", "json"})); }
  void writeTest(const std::string& name, const std::string& input, const std::string& answer) const {
    write("p/" + name + ".in", input);
    write("p/" + name + ".ans", answer);
  }
};

}  // namespace kata
