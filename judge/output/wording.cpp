#include "judge/output/wording.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <stdexcept>

#include "judge/output/sentences.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

std::string listed(Words items) {
  constexpr std::size_t kMostListed = 12;
  const std::size_t more = items.size() - std::min(items.size(), kMostListed);
  items.resize(items.size() - more);
  return printableLine(join(items, ", ")) + (more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string numberInStyle(double number, std::string_view style) {
  if (style == "count") return formatCount(static_cast<std::uint64_t>(number));
  if (style == "tally") return fmt::format("{:>13}", formatCount(static_cast<std::uint64_t>(number)));
  if (style == "number") return fmt::format("{:>5}", number);
  if (style == "rough") return fmt::format("{:.3g}", number);
  if (style == "time") return fmt::format("{:>12}", formatTime(number * 1000));
  if (style == "mib") number = std::round(number / kMiB * 100) / 100;
  if (style == "ms") number = std::round(number * 1000);
  return fmt::format("{:.10g}", number);
}

std::string textInStyle(const std::string& text, std::string_view style) {
  if (style == "quoted") return text.empty() ? "nothing" : "'" + printableLine(withSpacesShown(text)) + "'";
  if (style == "line") return printable(firstLineOf(text));
  if (style == "word") return shellWord(printableLine(text));
  if (style == "block") return printable(indent(text));
  if (style == "lines") return printable(text);
  return printableLine(text);
}

std::string valueInStyle(const Finding& finding, std::string_view name, std::string_view style) {
  for (const FactValue& value : finding.values) {
    if (value.name != name) continue;
    if (value.type == FactValue::Type::List) return listed(value.items);

    if (value.type == FactValue::Type::Text) return textInStyle(value.text, style);
    return numberInStyle(value.number, style);
  }
  throw std::logic_error(fmt::format("{} has no value named {}", finding.kind, name));
}

// "FILE:LINE: TEXT", and below it that line of the file.
std::string atPlace(const Place& place, const std::string& text) {
  if (place.file.empty()) return text;
  std::string placed = fmt::format("{}:{}: {}", printableLine(place.file), place.line, text);
  const std::string_view code = trim(place.code);
  if (!code.empty()) placed += fmt::format("\n{:>5} | {}", place.line, printable(shortened(code, 160)));
  return placed;
}

}  // namespace

std::string worded(const Finding& finding) {
  const std::string sentence = sentenceFor(finding);
  std::string details = join(allWorded(finding.details), "\n");
  std::string text;
  std::string_view rest = sentence;
  while (contains(rest, "{")) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    const auto slot = split(rest.substr(open + 1, close - open - 1), ':');
    const std::string_view name = slot.at(0);
    const std::string_view style = slot.size() > 1 ? slot[1] : "";
    text += rest.substr(0, open);
    if (name == "details") {
      text += textInStyle(details, style.empty() ? "lines" : style);
      details.clear();
    } else {
      text += valueInStyle(finding, name, style);
    }
    rest.remove_prefix(close + 1);
  }
  text += rest;
  return join({atPlace(finding.place, text), details}, "\n");
}

void warnOf(const Finding& finding) { warn("warning: " + worded(finding)); }

Words allWorded(const Findings& findings) {
  Words texts;
  for (const Finding& finding : findings) texts.push_back(worded(finding));
  return texts;
}

std::string_view nameOf(Verdict verdict) {
  constexpr std::array<std::string_view, 8> kNames{"accepted",
                                                   "wrong answer",
                                                   "time limit exceeded",
                                                   "memory limit exceeded",
                                                   "output limit exceeded",
                                                   "runtime error",
                                                   "compile error",
                                                   "judge error"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string verdictInFull(Verdict verdict) {
  return fmt::format("{} ({})", nameOf(verdict), codeOf(verdict));
}

std::string coloured(Verdict verdict, std::string_view text) {
  return coloured(verdict == Verdict::AC ? Colour::Green : Colour::Red, text);
}

std::string mark(Verdict verdict) { return coloured(verdict, verdict == Verdict::AC ? "✓" : "✗"); }

std::string aligned(const std::vector<Words>& rows, std::size_t leftColumns) {
  if (rows.empty()) return "";
  std::vector<std::size_t> widths(rows[0].size());
  for (const Words& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], displayWidth(printableLine(row[i])));
  }
  std::string text;
  for (const Words& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = printableLine(row[i]);
      const std::string room(widths[i] - displayWidth(cell), ' ');
      text += "  " + (i < leftColumns || i + 1 == row.size() ? cell + room : room + cell);
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string formatTime(double milliseconds) { return fmt::format("{:.0f} ms", std::max(1.0, milliseconds)); }

std::string formatCount(std::uint64_t count, const std::string& noun) {
  return formatCount(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string formatCount(std::uint64_t count) {
  return count < 1000 ? std::to_string(count)
                      : fmt::format("{},{:03}", formatCount(count / 1000), count % 1000);
}

std::string stoppedText(const std::string& stoppedBy) {
  if (stoppedBy == "crash") return " It crashed, so these are its counts up to then.";
  return stoppedBy.empty() ? ""
                           : " It was stopped for its " + stoppedBy + ", so these are its counts up to then.";
}

std::string formatMemory(std::uint64_t kibibytes) {
  return fmt::format("{:.1f} MiB", static_cast<double>(kibibytes) / 1024);
}

}  // namespace kata
