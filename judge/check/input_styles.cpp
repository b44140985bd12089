#include "judge/check/input_styles.hpp"

#include "judge/check/call.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

using Arrays = InputStyle::Arrays;
using Lines = InputStyle::Lines;

// An array has a line for its lengths, and then one for each row.
std::string withoutJson(const Value& value, int depth, Arrays arrays) {
  if (depth == 0) return value.text + "\n";
  std::string text;
  if (arrays != Arrays::WithoutLengths) {
    text = std::to_string(value.items.size());
    if (arrays == Arrays::WithAllLengths && depth > 1)
      text += " " + std::to_string(value.items.empty() ? 0 : value.items[0].items.size());
    text += "\n";
  }
  if (depth > 1) {
    for (const Value& row : value.items) text += withoutJson(row, depth - 1, Arrays::WithoutLengths);
    return text;
  }
  Words items;
  for (const Value& item : value.items) items.push_back(item.text);
  return text + join(items, " ") + "\n";
}

std::string inputWithArrays(const Problem& problem, const TestCase& test, Arrays arrays) {
  std::string written = cleanInput(readFile(test.input));
  if (arrays == Arrays::AsWritten) return written;
  try {
    const std::vector<Value> arguments = readArguments(problem, test);
    const auto& parameters = problem.harness.forms[0].signature.parameters;
    std::string text;
    for (std::size_t i = 0; i < arguments.size(); ++i)
      text += withoutJson(arguments[i], parameters[i].type.depth, arrays);
    return text;
  } catch (const UsageError&) {
    return written;  // The user of `kata run` has typed it as the program wants it.
  }
}

}  // namespace

std::vector<InputStyle> inputStyles(const Problem& problem) {
  std::vector<Arrays> arrayStyles{Arrays::AsWritten};
  if (!problem.harness.forms.empty())
    arrayStyles = {Arrays::AsWritten, Arrays::WithAllLengths, Arrays::WithOuterLength,
                   Arrays::WithoutLengths};
  std::vector<InputStyle> styles;
  for (const bool startsWithCount : {false, true}) {
    for (const Arrays arrays : arrayStyles) {
      for (const Lines lines : {Lines::AsWritten, Lines::OneValueEach, Lines::Single})
        styles.push_back({arrays, lines, startsWithCount});
    }
  }
  return styles;
}

std::string inputInStyle(const Problem& problem, const TestCase& test, const InputStyle& style) {
  std::string text = inputWithArrays(problem, test, style.arrays);
  if (style.lines == Lines::OneValueEach) text = join(splitWords(text), "\n") + "\n";
  if (style.lines == Lines::Single) text = join(splitWords(text), " ") + "\n";
  if (style.endsWithNo) text += "n\n";
  return style.startsWithCount ? "1\n" + text : text;
}

}  // namespace kata
