#include <fmt/core.h>

#include <algorithm>

#include "judge/output/class_pages.hpp"
#include "judge/output/feedback.hpp"
#include "judge/output/html.hpp"

namespace kata {
namespace {

std::string verdictStyle(std::optional<Verdict> verdict) {
  if (!verdict) return "";
  return verdict == Verdict::AC ? "ran" : "missed";
}

// No marks, then the four quarters, then full marks.
std::size_t bandOf(double share) {
  if (share == 0) return 0;
  if (share > 0.9999) return 5;
  return 1 + static_cast<std::size_t>(4 * share);
}

void addBars(Element parent, const Words& heading,
             const std::vector<std::pair<std::string, std::size_t>>& bars) {
  const Element table = add(parent, "table");
  addRow(table, heading + Words{""}, "th");
  std::size_t most = 1;
  for (const auto& [label, count] : bars) most = std::max(most, count);
  for (const auto& [label, count] : bars) {
    const Element cell = add(addRow(table, {label, std::to_string(count)}), "td");
    if (count > 0)
      add(cell, "div", "",
          {{"class", "bar"},
           {"style",
            fmt::format("width:{:.1f}em", 16.0 * static_cast<double>(count) / static_cast<double>(most))}});
  }
}

void addStudentLink(Element parent, const MarkRow& row) {
  if (row.file.empty()) {
    add(parent, "span", calledBy(row));
  } else {
    add(parent, "a", calledBy(row), {{"href", "#s-" + row.file}});
  }
}

void addAttentionLists(Element body, const ClassReport& report) {
  for (const AttentionList& list : attentionLists(report)) {
    add(body, "h2", list.heading);
    const Element items = add(body, "ul", "", {{"id", list.id}});
    for (const auto& [row, text] : list.items) {
      const Element item = add(items, "li");
      if (row != nullptr) addStudentLink(item, *row);
      add(item, "span", (row != nullptr ? ": " : "") + text);
    }
  }
}

void addMarksTable(Element body, const ClassReport& report) {
  const Element table = add(body, "table", "", {{"id", "marks"}});
  addRow(table, {"Student", "Mark", "Verdict", "Remarks"}, "th");
  for (const MarkRow& row : report.rows) {
    const Element line = add(table, "tr");
    addStudentLink(add(line, "td"), row);
    add(line, "td", pointsText(row.knownMark()));
    add(line, "td", verdictText(row.verdict), {{"class", verdictStyle(row.verdict)}});
    const std::string same =
        row.sameAs.empty() ? "" : "The same as " + counted(row.sameAs.size(), "other") + ".";
    add(line, "td", join({standingText(row), row.failure, same}, " "));
  }
}

void addSpread(Element body, const ClassReport& report) {
  std::vector<std::pair<std::string, std::size_t>> spread;
  for (const char* band :
       {"0", "under 25%", "25% to 50%", "50% to 75%", "75% to under full", "full marks", "to review"})
    spread.emplace_back(band, 0);
  for (const MarkRow& row : report.rows) {
    const auto mark = row.knownMark();
    ++spread[mark ? bandOf(*mark / report.scheme.maximum) : spread.size() - 1].second;
  }
  add(body, "h2", "The spread of the marks");
  addBars(body, {"Mark", "Students"}, spread);
}

void addCommonestFailures(Element body, const ClassReport& report) {
  std::map<std::string, std::size_t> failures;
  for (const MarkRow& row : report.rows) {
    if (!row.verdict || row.verdict == Verdict::AC) continue;
    ++failures[row.verdict == Verdict::CE ? "CE: it does not compile."
                                          : verdictText(row.verdict) + ": " + row.failure];
  }
  std::vector<std::pair<std::string, std::size_t>> commonest(failures.begin(), failures.end());
  std::stable_sort(commonest.begin(), commonest.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  commonest.resize(std::min<std::size_t>(commonest.size(), 10));
  add(body, "h2", commonest.empty() ? "No program failed" : "The commonest failures");
  if (!commonest.empty()) addBars(body, {"First failure", "Students"}, commonest);
}

}  // namespace

std::string studentHtml(const ClassReport& report, const MarkRow& row, const Appraisal& appraisal,
                        const Submission& work) {
  pugi::xml_document document;
  const Element part = add(document, "section", "", {{"id", "s-" + row.file}});
  add(part, "h3", calledBy(row));
  add(part, "pre", feedbackText(report, row, appraisal));
  for (const SourceFile& file : work.files) {
    if (file.isFromLibrary()) continue;
    const Element details = add(part, "details");
    add(details, "summary", file.name);
    addSource(details, file);
  }
  return markupOf(part) + "\n";
}

std::pair<std::string, std::string> classHtml(const ClassReport& report) {
  Page page("Marks: " + report.problem.name);
  addAttentionLists(page.body, report);
  add(page.body, "h2", "The marks");
  add(page.body, "p", classSummary(report));
  for (const auto& remark : classRemarks(report)) add(page.body, "p", remark);
  addMarksTable(page.body, report);
  addSpread(page.body, report);
  addCommonestFailures(page.body, report);
  add(page.body, "h2", "Each student's result and source");
  const std::string text = page.text();
  return {text.substr(0, text.rfind("</body>")), text.substr(text.rfind("</body>"))};
}

}  // namespace kata
