#include "judge/check/compare.hpp"

#include <algorithm>
#include <cmath>

#include "judge/model/facts/output.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// Removes and returns the leading run of whitespace, or of anything else.
std::string_view takeRun(std::string_view& text, bool ofSpace) {
  std::size_t length = 0;
  while (length < text.size() && isSpace(text[length]) == ofSpace) ++length;
  const std::string_view run = text.substr(0, length);
  text.remove_prefix(length);
  return run;
}

std::string_view takeLine(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(length);
  while (text.starts_with("\r\r\n")) text.remove_prefix(1);
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

// Enough to show. A line may be many megabytes long.
std::string brief(std::string_view text) { return shortened(text, 100); }

// Of two long texts, the parts from shortly before their first difference.
std::pair<std::string, std::string> aroundDifference(std::string_view wanted, std::string_view got) {
  auto same = static_cast<std::size_t>(
      std::mismatch(got.begin(), got.end(), wanted.begin(), wanted.end()).first - got.begin());
  if (same < 70) return {brief(wanted), brief(got)};
  for (same -= 30; same > 0 && (got[same] & 0xC0) == 0x80;) --same;
  return {"..." + brief(wanted.substr(same)), "..." + brief(got.substr(same))};
}

struct TokenRules {
  bool caseSensitive = false;
  bool spaceSensitive = false;
  std::optional<double> absolute;
  std::optional<double> relative;

  explicit TokenRules(const Words& flags) {
    for (std::size_t i = 0; i < flags.size(); ++i) {
      const std::string& flag = flags[i];
      if (flag == "case_sensitive") {
        caseSensitive = true;
      } else if (flag == "space_change_sensitive") {
        spaceSensitive = true;
      } else if (isOneOf(flag, {"float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"})) {
        const auto value = ++i < flags.size() ? parseNumber(flags[i]) : std::nullopt;
        if (!value || *value < 0)
          throw JudgeError("the validator flag " + flag + " needs a number, 0 or more");
        if (flag != "float_relative_tolerance") setOnce(absolute, *value);
        if (flag != "float_absolute_tolerance") setOnce(relative, *value);
      } else {
        throw JudgeError("the default validator has no flag '" + flag + "'");
      }
    }
  }

  static void setOnce(std::optional<double>& tolerance, double value) {
    if (tolerance) throw JudgeError("the validator flags set a float tolerance twice");
    tolerance = value;
  }

  Findings errorOf(std::string_view got, std::string_view wanted) const {
    const auto exact = parseNumber(takeRun(wanted, false));
    const auto value = parseNumber(takeRun(got, false));
    if (!exact || !value || (!absolute && !relative)) return {};
    return {
        fact::OffBy{.error = std::abs(*value - *exact),
                    .tolerance = std::max(absolute.value_or(0), relative.value_or(0) * std::abs(*exact))}};
  }

  bool matches(std::string_view got, std::string_view wanted) const {
    if (got == wanted) return true;
    if (const auto exact = absolute || relative ? parseNumber(wanted) : std::nullopt) {
      const auto value = parseNumber(got);
      return value && std::abs(*value - *exact) <=
                          std::max(absolute.value_or(0), relative.value_or(0) * std::abs(*exact));
    }
    return !caseSensitive && got.size() == wanted.size() && lowerCase(got) == lowerCase(wanted);
  }
};

// The rest of each line from the first word in which they differ; both empty if there is none.
std::pair<std::string_view, std::string_view> firstDifference(std::string_view got, std::string_view wanted,
                                                              const TokenRules& rules) {
  while (!got.empty() || !wanted.empty()) {
    takeRun(got, true);
    takeRun(wanted, true);
    const std::pair rest(got, wanted);
    if (!rules.matches(takeRun(got, false), takeRun(wanted, false))) return rest;
  }
  return {};
}

}  // namespace

std::optional<Finding> compareLines(std::string_view output, std::string_view answer,
                                    std::optional<double> tolerance) {
  if (output == answer) return {};
  TokenRules rules({"case_sensitive"});
  rules.absolute = rules.relative = tolerance;
  for (std::size_t number = 1; !output.empty() || !answer.empty(); ++number) {
    const bool outputEnded = trim(output).empty();
    std::string_view got = takeLine(output);
    std::string_view wanted = takeLine(answer);
    const auto [gotRest, wantedRest] = firstDifference(got, wanted, rules);
    if (gotRest.empty() && wantedRest.empty()) continue;
    if (trim(got).empty() && !outputEnded) return fact::EmptyLine{.line = number, .expected = brief(wanted)};
    const bool longLine = std::max(got.size(), wanted.size()) > 100;
    const auto [expected, came] =
        longLine ? aroundDifference(wantedRest, gotRest) : std::pair<std::string, std::string>(wanted, got);
    return Finding(fact::WrongLine{.line = number,
                                   .expected = expected,
                                   .got = came,
                                   .column = longLine ? got.size() - gotRest.size() + 1 : 0})
        .with(rules.errorOf(gotRest, wantedRest));
  }
  return {};
}

std::optional<Finding> compareExactly(std::string_view output, std::string_view answer) {
  for (std::size_t number = 1; !output.empty() || !answer.empty(); ++number) {
    const bool outputEnded = output.empty();
    const bool answerEnded = answer.empty();
    const std::string_view got = takeLine(output);
    const std::string_view wanted = takeLine(answer);
    if (got == wanted && outputEnded != answerEnded)
      return fact::WrongSpace{
          .line = number, .expected = answerEnded ? "" : "\n", .got = outputEnded ? "" : "\n"};
    if (got == wanted) continue;
    const std::size_t column =
        std::mismatch(got.begin(), got.end(), wanted.begin(), wanted.end()).first - got.begin();
    const std::size_t from = column < 80 ? 0 : column;
    return fact::WrongLine{.line = number,
                           .expected = brief(wanted.substr(from)),
                           .got = brief(got.substr(from)),
                           .column = from == 0 ? 0 : from + 1};
  }
  return {};
}

double widestTolerance(const Words& flags) {
  double widest = 0;
  for (std::size_t i = 1; i < flags.size(); ++i) {
    if (isOneOf(flags[i - 1], {"float_tolerance", "float_relative_tolerance"}))
      widest = std::max(widest, parseNumber(flags[i]).value_or(0));
  }
  return widest;
}

std::optional<Finding> compareTokens(std::string_view output, std::string_view answer, const Words& flags,
                                     std::optional<double> tolerance) {
  TokenRules rules(flags);
  if (tolerance) rules.absolute = rules.relative = tolerance;
  for (std::size_t line = 1; !output.empty() || !answer.empty();) {
    const auto gotSpace = takeRun(output, true);
    const auto wantedSpace = takeRun(answer, true);
    if (rules.spaceSensitive && gotSpace != wantedSpace)
      return fact::WrongSpace{.line = line, .expected = brief(wantedSpace), .got = brief(gotSpace)};
    line += std::count(gotSpace.begin(), gotSpace.end(), '\n');
    const auto got = takeRun(output, false);
    const auto wanted = takeRun(answer, false);
    if (rules.matches(got, wanted)) continue;
    const auto [expected, came] = aroundDifference(wanted, got);
    return Finding(fact::WrongToken{.line = line, .expected = expected, .got = came})
        .with(rules.errorOf(got, wanted));
  }
  return {};
}

}  // namespace kata
