#include "judge/cli/own_input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "judge/check/typed_input.hpp"
#include "judge/check/validate.hpp"
#include "judge/model/facts/verify.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string readToEnd(const std::string& file) {
  if (file == "-" && isatty(STDIN_FILENO) != 0) warn("type the input, then Enter and Ctrl-D");
  const Descriptor source(file == "-" ? dup(STDIN_FILENO) : open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 65536> buffer{};
  std::string text;
  while (true) {
    const ssize_t got = source ? read(source.get(), buffer.data(), buffer.size()) : -1;
    const int error = errno;
    throwIfInterrupted();
    if (got == 0) return text;
    if (got < 0)
      throw UsageError("cannot read " + (file == "-" ? "the input" : file) + ": " +
                       std::generic_category().message(error));
    text.append(buffer.data(), static_cast<std::size_t>(got));
    if (text.size() > 256 * kMiB) throw UsageError("the input is larger than 256 MiB");
  }
}

std::string exampleInput(const Problem& problem) {
  return problem.tests.empty() ? "" : cleanText(readFile(problem.tests[0].input, 400));
}

// A whole program may read by lines, so the values are laid out as in the problem's own tests.
std::string asTestInput(const std::string& typed, const Problem& problem) {
  const auto& parameters = problem.harness.forms[0].signature.parameters;
  const std::vector<Value> values = parseTypedValues(cleanText(typed), parameters);
  Words texts;
  for (std::size_t i = 0; i < values.size(); ++i) texts.push_back(asJson(values[i], parameters[i].type));
  const bool isOneLine = split(exampleInput(problem), '\n').size() == 1;
  return join(texts, isOneLine ? " " : "\n") + "\n";
}

[[noreturn]] void refuseInput(const Problem& problem, const std::string& why) {
  const std::string complaint = worded(fact::InputMisfit{.input = "the input", .why = why});
  if (problem.tests.empty()) throw UsageError(complaint);
  throw UsageError(complaint, "An input looks like this:\n" + indent(shortened(exampleInput(problem), 300)));
}

}  // namespace

std::unique_ptr<LooseTest> readOwnInput(const std::string& file, const Problem& problem, const Build& build) {
  const std::string typed = readToEnd(file);
  auto test = std::make_unique<LooseTest>(problem, file == "-" ? "the input" : file, typed);
  if (!typeFault(problem, *test, test->name)) return test;
  // Homework that reads numbers in its own way gets them as they were typed.
  if (build.reading.input != InputStyle() && !contains(typed, "=")) return test;
  try {
    writeFile(test->input, asTestInput(typed, problem));
  } catch (const UsageError& error) {
    if (build.binding.form >= 0) refuseInput(problem, error.what());
  }
  return test;
}

}  // namespace kata
