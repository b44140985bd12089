// Judges an output with the problem's checkers, or with the comparison that stands in for them.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// Any thread may use it.
class Checker {
 public:
  Checker(const Problem& problem, Builder& builder) : problem_(problem), builder_(builder) {}

  // Builds them, unless that has been done.
  std::shared_ptr<const std::vector<Build>> programs() const;
  // Nothing if the output is right. Checks that give the same `reusedFolder` are forked from one server,
  // which can write only where it could when it started.
  std::optional<Finding> complaint(const TestCase& test, const Descriptor& output, bool lenient = false,
                                   const fs::path& reusedFolder = {}) const;
  // What the problem draws of an output, if anything.
  std::optional<Finding> picture(const TestCase& test, const Descriptor& output, bool isRight) const;

 private:
  std::optional<Finding> compareAsValues(const TestCase& test, const std::string& output) const;
  std::optional<Finding> compare(const TestCase& test, const std::string& output) const;
  std::optional<Finding> ask(const Build& checker, const TestCase& test, const Descriptor& output,
                             const fs::path& reusedFolder) const;

  const Problem& problem_;
  Builder& builder_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const std::vector<Build>> programs_;
  mutable std::shared_ptr<const Build> illustrator_;
};

}  // namespace kata
