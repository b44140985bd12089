#include "judge/output/class_pages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/output/html.hpp"
#include "judge/output/json.hpp"
#include "judge/output/message.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/csv.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

std::string points(double value) { return fmt::format("{:.10g}", std::round(100 * value) / 100); }
std::string markText(const MarkRow& row) { return row.mark ? points(*row.mark) : ""; }
std::string verdictText(std::optional<Verdict> verdict) {
  return verdict ? std::string(codeOf(*verdict)) : "nothing to judge";
}

std::string calledBy(const Student& student) {
  return printableLine(student.name == student.id ? student.name : student.name + " (" + student.id + ")");
}

std::string sameAsText(const MarkRow& row) {
  Words names;
  for (const Student* other : row.sameAs) names.push_back(calledBy(*other));
  return join(names, ", ");
}

// A hidden test's name could give its input away.
Words testNames(const Scheme& scheme) {
  Words names;
  std::size_t hidden = 0;
  for (const TestCase* test : scheme.tests)
    names.push_back(test->added ? fmt::format("hidden test {}", ++hidden) : test->name);
  return names;
}

// What is to be said of the class as a whole.
Words classRemarks(const ClassReport& report) {
  Words remarks;
  std::map<std::string, Words> groups;
  std::map<std::string, Words> notCompared;
  for (const MarkRow& row : report.rows) {
    if (!row.sameAs.empty()) groups[row.fingerprint.hash].push_back(calledBy(*row.student));
    if (!row.fingerprint.failure.empty())
      notCompared[row.fingerprint.failure].push_back(calledBy(*row.student));
  }
  for (const auto& [hash, names] : groups)
    remarks.push_back("The same program but for names, comments and layout, which is in no mark: " +
                      join(names, ", ") + ".");
  for (const auto& [reason, names] : notCompared)
    remarks.push_back("Not compared with the others: " + join(names, ", ") +
                      ". The reason: " + printableLine(reason));
  const auto list = [&](const char* what, const Words& names) {
    if (!names.empty()) remarks.push_back(what + printableLine(join(names, ", ")) + ".");
  };
  Words unmarked;
  for (const MarkRow& row : report.rows) {
    if (!row.mark) unmarked.push_back(calledBy(*row.student));
  }
  list("No mark, as the judge failed; run the command again: ", unmarked);
  list("Files that are no student's: ", report.download.unclaimed);
  list("In the download, but not in the gradebook: ", report.onlyInDownload);
  list("In the gradebook, but not in the download, and left as they were: ", report.onlyInGradebook);
  list("Excused in the gradebook, and left so: ", report.excused);
  return remarks;
}

std::string classSummary(const ClassReport& report) {
  return fmt::format("{}, in {}. Marks are out of {}.", counted(report.rows.size(), "student"),
                     report.download.layout.empty() ? "a folder or file for each"
                                                    : "the layout of " + report.download.layout,
                     points(report.scheme.maximum));
}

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

}  // namespace

std::string Appraisal::stored() const {
  return jsonText({{"verdict", verdict ? static_cast<int>(*verdict) : -1},
                   {"verdicts", verdicts},
                   {"failure", failure},
                   {"explanation", explanation},
                   {"others", others}});
}

std::optional<Appraisal> Appraisal::restored(const std::string& text) try {
  const Json json = Json::parse(text);
  const int verdict = json.at("verdict");
  return Appraisal{verdict < 0 ? std::nullopt : std::optional(static_cast<Verdict>(verdict)),
                   json.at("verdicts"), json.at("failure"), json.at("explanation"), json.at("others")};
} catch (const Json::exception&) {
  return std::nullopt;
}

Appraisal appraisalOf(const Graded& graded, const Problem& problem, const Words& secrets) {
  const Result& shown = graded.shown;
  Appraisal own{graded.verdict, graded.verdicts, "", "", {}};
  Words paragraphs = verdictParagraphs(shown, {problem, {}}) + allWorded(shown.evidence);
  own.failure = headline(shown);
  if (const TestResult* failed = shown.decidingTest()) {
    paragraphs.insert(paragraphs.begin(),
                      fmt::format("The first failure is on {}: {}.", printableLine(failed->test->name),
                                  verdictInFull(failed->verdict)));
    own.failure.erase(0, printableLine(failed->test->name).size() + 2);
  }
  if (!shown.cause && graded.verdict != Verdict::AC)
    paragraphs.back() = own.failure = "It passes the tests that you can see, but not every hidden one.";
  for (const auto& [program, mark] : graded.others) own.others.push_back(printableLine(program));
  own.explanation = join(paragraphs, "\n\n");
  if (graded.verdict == Verdict::JE)
    own.explanation = "The judge could not do its work. That is not your fault, and there is no mark yet.";
  for (const auto& secret : secrets) own.explanation = replaceAll(std::move(own.explanation), secret, "...");
  return own;
}

std::string fileNameFor(const Student& student, std::set<std::string>& taken) {
  std::string name = shortened(
      printableLine(student.name == student.id ? student.id : student.name + "_" + student.id), 120);
  for (char& c : name) c = isNamePart(c) || c == '-' ? c : '_';
  if (name.size() <= 4 || name[0] == '-')
    name = "student_" + name;  // Windows reserves such as "con" and "aux".
  std::string free = name;
  for (int number = 2; !taken.insert(lowerCase(free)).second; ++number)
    free = fmt::format("{}_{}", name, number);
  return free;
}

std::string feedbackText(const ClassReport& report, const MarkRow& row, const Appraisal& appraisal) {
  const Student& student = *row.student;
  Words paragraphs{fmt::format("{}: {}{}\n{}", printableLine(report.problem.name), calledBy(student),
                               student.late ? ", handed in late" : "", gradebookComment(row, report.scheme)),
                   appraisal.explanation};
  if (!appraisal.others.empty())
    paragraphs.push_back(
        "Of your programs the best counts. The others start in: " + join(appraisal.others, ", ") + ".");
  if (!student.earlier.empty())
    paragraphs.push_back(
        "Your last attempt counts. Not judged: " + printableLine(join(student.earlier, ", ")) + ".");
  std::vector<Words> table{{"test", "points", "verdict"}};
  const Words names = testNames(report.scheme);
  for (std::size_t i = 0; i < appraisal.verdicts.size(); ++i) {
    const double worth = report.scheme.points.at(i);
    table.push_back(
        {names[i],
         worth == 0 ? "-" : points(appraisal.verdicts[i] == Verdict::AC ? worth : 0) + " of " + points(worth),
         std::string(nameOf(appraisal.verdicts[i]))});
  }
  if (table.size() > 1)
    paragraphs.push_back(aligned(table, 1) +
                         "\nSamples, and tests that the untouched starter passes, earn nothing.");
  return join(paragraphs, "\n\n") + "\n";
}

std::string gradebookComment(const MarkRow& row, const Scheme& scheme) {
  if (!row.mark) return "No mark.";
  return fmt::format("Mark: {} of {}; {}.", points(*row.mark), points(scheme.maximum),
                     row.verdict ? verdictInFull(*row.verdict) : "there was nothing to judge");
}

std::string classText(const ClassReport& report) {
  std::vector<Words> table{{"student", "verdict", "mark", ""}};
  for (const MarkRow& row : report.rows)
    table.push_back({calledBy(*row.student), verdictText(row.verdict), markText(row),
                     join({row.student->late ? "Late." : "", shortened(row.failure, 90)}, " ")});
  return aligned(table, 2) + "\n" +
         join(Words{classSummary(report) + fmt::format(" Judged anew: {}.", report.judgedAnew)} +
                  classRemarks(report),
              "\n") +
         "\n";
}

std::string classJson(const ClassReport& report) {
  Json students = Json::array();
  for (const MarkRow& row : report.rows) {
    Words ids;
    for (const Student* other : row.sameAs) ids.push_back(other->id);
    students.push_back(
        {{"name", row.student->name},
         {"id", row.student->id},
         {"late", row.student->late},
         {"verdict", row.verdict ? Json(codeOf(*row.verdict)) : Json()},
         {"mark", row.mark ? Json(*row.mark) : Json()},
         {"maximum", report.scheme.maximum},
         {"same_as", ids},
         {"not_compared", row.fingerprint.failure.empty() ? Json() : Json(row.fingerprint.failure)},
         {"feedback", "feedback/" + row.file + ".txt"}});
  }
  return jsonText({{"schema", 1},
                   {"problem", report.problem.id},
                   {"knows_lateness", report.download.knowsLateness()},
                   {"judged_anew", report.judgedAnew},
                   {"students", students},
                   {"unclaimed", report.download.unclaimed},
                   {"only_in_download", report.onlyInDownload},
                   {"only_in_gradebook", report.onlyInGradebook}}) +
         "\n";
}

// Excel takes a file for UTF-8 only if it opens with the mark.
std::string marksCsv(const ClassReport& report) {
  std::string text = "\xEF\xBB\xBFname,id,late,verdict,mark,maximum,same_as,remark\r\n";
  for (const MarkRow& row : report.rows) {
    const std::string late = row.student->late ? "yes" : "no";
    text += fmt::format("{},{},{},{},{},{},{},{}\r\n", csvCell(row.student->name), csvCell(row.student->id),
                        report.download.knowsLateness() ? late : "", verdictText(row.verdict), markText(row),
                        points(report.scheme.maximum), csvCell(sameAsText(row)), csvCell(row.failure));
  }
  return text;
}

std::string studentHtml(const ClassReport& report, const MarkRow& row, const Appraisal& appraisal,
                        const Submission& work) {
  pugi::xml_document document;
  const Element part = add(document, "section", "", {{"id", "s-" + row.file}});
  add(part, "h3", calledBy(*row.student));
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
  add(page.body, "p", classSummary(report));
  for (const auto& remark : classRemarks(report)) add(page.body, "p", remark);
  const Element table = add(page.body, "table", "", {{"id", "marks"}});
  addRow(table, {"Student", "Mark", "Verdict", "Remarks"}, "th");
  std::vector<std::pair<std::string, std::size_t>> spread;
  for (const char* band : {"0", "under 25%", "25% to 50%", "50% to 75%", "75% to under full", "full marks"})
    spread.emplace_back(band, 0);
  std::map<std::string, std::size_t> failures;
  for (const MarkRow& row : report.rows) {
    const Element line = add(table, "tr");
    add(add(line, "td"), "a", calledBy(*row.student), {{"href", "#s-" + row.file}});
    add(line, "td", markText(row));
    add(line, "td", verdictText(row.verdict), {{"class", verdictStyle(row.verdict)}});
    add(line, "td",
        join({row.student->late ? "Late." : "", row.failure,
              row.sameAs.empty() ? "" : "The same as " + counted(row.sameAs.size(), "other") + "."},
             " "));
    if (row.mark) ++spread[bandOf(*row.mark / report.scheme.maximum)].second;
    if (row.verdict && row.verdict != Verdict::AC)
      ++failures[row.verdict == Verdict::CE ? "CE: it does not compile."
                                            : verdictText(row.verdict) + ": " + row.failure];
  }
  add(page.body, "h2", "The spread of the marks");
  addBars(page.body, {"Mark", "Students"}, spread);
  std::vector<std::pair<std::string, std::size_t>> commonest(failures.begin(), failures.end());
  std::stable_sort(commonest.begin(), commonest.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  commonest.resize(std::min<std::size_t>(commonest.size(), 10));
  add(page.body, "h2", commonest.empty() ? "No program failed" : "The commonest failures");
  if (!commonest.empty()) addBars(page.body, {"First failure", "Students"}, commonest);
  add(page.body, "h2", "Each student's result and source");
  const std::string text = page.text();
  return {text.substr(0, text.rfind("</body>")), text.substr(text.rfind("</body>"))};
}

std::string gradescopeJson(const Appraisal& appraisal, const Scheme& scheme) {
  Json tests = Json::array();
  const Words names = testNames(scheme);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool ran = i < appraisal.verdicts.size();
    const bool passed = ran && appraisal.verdicts[i] == Verdict::AC;
    tests.push_back({{"name", printableLine(names[i])},
                     {"score", passed ? scheme.points[i] : 0},
                     {"max_score", scheme.points[i]},
                     {"status", passed ? "passed" : "failed"},
                     {"output", ran ? nameOf(appraisal.verdicts[i]) : "not run"},
                     {"visibility", scheme.tests[i]->added ? "after_published" : "visible"}});
  }
  return jsonText({{"schema", 1},
                   {"score", scheme.markFor(appraisal.verdicts)},
                   {"output", appraisal.explanation},
                   {"output_format", "text"},
                   {"tests", tests}}) +
         "\n";
}

}  // namespace kata
