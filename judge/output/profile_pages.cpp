#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "judge/figures/palette.hpp"
#include "judge/output/html.hpp"
#include "judge/output/inspect_pages.hpp"
#include "judge/output/json.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostBars = 40;

std::string profileSummary(const Profiled& profiled) {
  const auto& [source, test, profile] = profiled;
  return fmt::format("{} on {}: {} calls of its own functions.{}", printableLine(source.name),
                     printableLine(test.name), formatCount(profile.calls()), stoppedText(profile.stoppedBy));
}

std::string headingOf(const FunctionProfile& function) {
  return fmt::format("{}: {}{}", printableLine(function.name), formatCount(function.calls(), "call"),
                     function.deepest > 1 ? ", " + formatCount(function.deepest) + " deep" : "");
}

struct Bar {
  std::string depths;
  std::uint64_t calls;
  double share = 0;  // Of the longest.
};

// None for a function that does not call itself. A deep one's depths go together.
std::vector<Bar> barsOf(const FunctionProfile& function) {
  const auto& counts = function.callsByDepth;
  std::vector<Bar> bars;
  const std::size_t step = (counts.size() + kMostBars - 1) / kMostBars;
  std::uint64_t most = 1;
  for (std::size_t from = 0; counts.size() > 1 && from < counts.size(); from += step) {
    const std::size_t to = std::min(from + step, counts.size());
    const std::uint64_t last = (to == counts.size() ? function.deepest : to) - 1;
    Bar& bar =
        bars.emplace_back(Bar{last == from ? std::to_string(from) : fmt::format("{}-{}", from, last), 0});
    for (std::size_t depth = from; depth < to; ++depth) bar.calls += counts[depth];
    most = std::max(most, bar.calls);
  }
  for (Bar& bar : bars) bar.share = static_cast<double>(bar.calls) / static_cast<double>(most);
  return bars;
}

// An icicle: each call is a box, as wide as the calls below it, which hang under it from left to right.
void drawTree(Element parent, const Profile& profile) {
  constexpr double kWidth = 1100;
  const CallNode& first = profile.tree.front();
  std::uint64_t end = 0;
  int levels = 0;
  for (const CallNode& node : profile.tree) {
    end = std::max(end, node.number + node.size);
    levels = std::max(levels, node.depth + 1);
  }
  const double unit = kWidth / static_cast<double>(std::max<std::uint64_t>(1, end - first.number));
  const int height = levels > 30 ? 8 : 22;
  const Element svg = add(parent, "svg", "",
                          {{"width", "1100"},
                           {"height", std::to_string(levels * height)},
                           {"viewBox", fmt::format("0 0 1100 {}", levels * height)},
                           {"font-size", "12"}});
  for (const CallNode& node : profile.tree) {
    const std::string& name = profile.functions[node.function].name;
    const double left = unit * static_cast<double>(node.number - first.number);
    const double width = unit * static_cast<double>(node.size);
    const Element box = add(svg, "rect", "",
                            {{"x", fmt::format("{:.2f}", left)},
                             {"y", std::to_string(node.depth * height)},
                             {"width", fmt::format("{:.2f}", width - std::min(1.0, width / 4))},
                             {"height", std::to_string(height - 1)},
                             {"fill", seriesColour(node.function)}});
    add(box, "title", fmt::format("{}, with {} calls below it", name, formatCount(node.size - 1)));
    if (height > 12 && width > 7.5 * static_cast<double>(name.size()) + 8)
      add(svg, "text", name,
          {{"x", fmt::format("{:.2f}", left + 4)},
           {"y", std::to_string(node.depth * height + 15)},
           {"fill", "white"}});
  }
}

}  // namespace

std::string profileText(const Profiled& profiled) {
  std::string text = profileSummary(profiled) + "\n";
  for (const std::string& omission : allWorded(profiled.profile.omissions)) text += omission + "\n";
  for (const auto& [name, counts] : profiled.profile.lines) {
    const SourceFile& file = *profiled.source.file(name);
    text += "\n" + (profiled.profile.lines.size() > 1 ? printableLine(file.shownName) + "\n" : "");
    int number = 0;
    for (const auto line : split(file.text, '\n')) {
      const auto count = counts.find(++number);
      text += fmt::format("{:>13} {:>5} | {}\n",
                          count == counts.end() ? ""
                          : count->second == 0  ? "never"
                                                : formatCount(count->second),
                          number, printable(shortened(line, 200)));
    }
  }
  for (const FunctionProfile& function : profiled.profile.functions) {
    const auto bars = barsOf(function);
    text += "\n" + headingOf(function) + (bars.empty() ? "" : "\n    depth         calls");
    for (const auto& [depths, calls, share] : bars)
      text += fmt::format("\n{:>9} {:>13}  {}", depths, formatCount(calls),
                          std::string(static_cast<std::size_t>(std::ceil(50 * share)), '#'));
  }
  return text + "\n";
}

std::string profileJson(const Profiled& profiled) {
  const auto& [source, test, profile] = profiled;
  Json lines = Json::array();
  for (const auto& [name, counts] : profile.lines) {
    for (const auto& [line, count] : counts)
      lines.push_back({{"file", source.file(name)->shownName}, {"line", line}, {"count", count}});
  }
  Json functions = Json::array();
  for (const auto& one : profile.functions) {
    functions.push_back({{"name", one.name},
                         {"file", source.file(one.file)->shownName},
                         {"line", one.firstLine},
                         {"calls", one.calls()},
                         {"deepest", one.deepest},
                         {"calls_by_depth", one.callsByDepth}});
  }
  return jsonText({{"schema", 1},
                   {"test", test.name},
                   {"stopped_by", textOrNull(profile.stoppedBy)},
                   {"lines", lines},
                   {"omissions", findingsJson(profile.omissions)},
                   {"functions", functions}}) +
         "\n";
}

std::string profileHtml(const Profiled& profiled) {
  const Profile& profile = profiled.profile;
  Page page("Profile of " + profiled.source.name);
  add(page.body, "p", profileSummary(profiled));
  for (const std::string& omission : allWorded(profile.omissions)) add(page.body, "p", omission);
  if (!profile.tree.empty()) {
    add(page.body, "h2", "The call tree");
    add(page.body, "p",
        "Each box is a call. The calls that it made hang below it, from left to right, so a branch that was "
        "pruned early is narrow and short." +
            (profile.smallestKept > 1 ? fmt::format(" This tree has over 4,000 calls, so it is summarised: "
                                                    "branches of under {} calls are left out.",
                                                    formatCount(profile.smallestKept))
                                      : "") +
            (profile.search() != nullptr && profile.search()->deepest >= 98
                 ? " Only the top 100 levels are drawn."
                 : ""));
    drawTree(page.body, profile);
  }
  add(page.body, "h2", "Calls at each depth");
  for (std::size_t i = 0; i < profile.functions.size(); ++i) {
    const Element heading = add(page.body, "p");
    add(heading, "span", "■ ", {{"style", "color:" + seriesColour(i)}});
    add(heading, "b", headingOf(profile.functions[i]));
    const auto bars = barsOf(profile.functions[i]);
    if (bars.empty()) continue;
    const Element table = add(page.body, "table", "", {{"class", "numbers"}});
    addRow(table, {"Depth", "Calls", ""}, "th");
    for (const auto& [depths, calls, share] : bars) {
      add(add(addRow(table, {depths, formatCount(calls)}), "td"), "div", "",
          {{"class", "bar"},
           {"style", fmt::format("width:{:.1f}em;background:{}", 30 * share, seriesColour(i))}});
    }
  }
  for (const auto& [name, counts] : profile.lines) {
    const SourceFile& file = *profiled.source.file(name);
    add(page.body, "h2", "How often each line of " + file.shownName + " ran");
    std::uint64_t most = 1;
    for (const auto& [line, count] : counts) most = std::max(most, count);
    addSource(page.body, file, [&, &counts = counts](Element row, int line) {
      const auto count = counts.find(line);
      add(row, "td", count == counts.end() ? "" : count->second == 0 ? "never" : formatCount(count->second));
      if (count == counts.end()) return;
      const double heat = std::sqrt(static_cast<double>(count->second) / static_cast<double>(most));
      row.append_attribute("style") =
          (count->second == 0 ? "background:#ddd"
                              : fmt::format("background:rgba(255,160,0,{:.2f})", 0.7 * heat))
              .c_str();
    });
  }
  return page.text();
}

}  // namespace kata
