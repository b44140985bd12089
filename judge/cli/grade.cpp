#include <fmt/core.h>

#include "judge/classroom/fresh_tests.hpp"
#include "judge/classroom/marker.hpp"
#include "judge/classroom/marksheet.hpp"
#include "judge/cli/request.hpp"
#include "judge/output/class_files.hpp"
#include "judge/output/class_pages.hpp"
#include "judge/output/feedback.hpp"
#include "judge/output/pages.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

// What both ways of grading set up.
struct Marking {
  explicit Marking(const Request& request)
      : problem(request.problem()), judge(problem, builder), rules(request.rules(judge)) {
    if (!request.has("level")) rules.level = lastRequiredLevel(problem, rules.level);
  }

  // The problem must have all its tests by now.
  Marker marker(const Request& request, std::optional<double> maximum) const {
    showStatus("Trying the starter...");
    return {judge,
            rules,
            {.maximum = maximum,
             .explains = request.explains(true),
             .privateFolders = request.all("I") + request.all("tests") + request.all("out")}};
  }

  Builder builder;
  Problem problem;
  const Judge judge;
  Rules rules;
};

bool isWithin(const fs::path& inner, const fs::path& outer) {
  const fs::path innerPath = fs::weakly_canonical(fs::absolute(inner));
  const fs::path outerPath = fs::weakly_canonical(fs::absolute(outer));
  return *innerPath.lexically_relative(outerPath).begin() != "..";
}

fs::path folderOfMarks(const Request& request) {
  fs::path folder = request.text("out");
  if (folder.empty()) throw UsageError("give --out a folder for the marks");
  if (isWithin(folder, request.operands[1]) || isWithin(request.operands[1], folder))
    throw UsageError("--out and the download must not be within each other");
  return folder;
}

std::unique_ptr<Gradebook> gradebookOf(const Request& request) {
  if (request.has("gradebook"))
    return std::make_unique<Gradebook>(request.text("gradebook"), request.text("column"));
  for (const std::string option : {"column", "overwrite"}) {
    if (request.has(option)) throw UsageError("--" + option + " goes with --gradebook");
  }
  return nullptr;
}

// Of --points, or else the gradebook's own.
std::optional<double> fullMark(const Request& request, const Gradebook* gradebook) {
  const auto points = request.number("points", 0.01, 1e6);
  if (gradebook == nullptr) return points;
  const double stated = gradebook->maximum().value_or(0);
  if (!points && stated <= 0)
    throw UsageError(request.text("gradebook") +
                     " gives no number for what the marks are out of: give --points");
  if (points && stated > 0 && points != stated)
    warn(fmt::format("warning: the gradebook's column is out of {}, and --points is {}", stated, *points));
  return points.value_or(stated);
}

double latePenaltyOf(const Request& request, bool isLatenessKnown) {
  if (!request.has("late-penalty")) return 0;
  const std::string typed = request.text("late-penalty");
  const double percent =
      parseNumber(typed.ends_with('%') ? typed.substr(0, typed.size() - 1) : typed).value_or(-1);
  if (percent < 0 || percent > 100)
    throw UsageError("--late-penalty takes a percentage from 0 to 100, not '" + typed + "'");
  if (0 < percent && percent < 1 && !typed.ends_with('%'))
    throw UsageError(fmt::format("--late-penalty takes a percentage. Write {:g} or {}%, whichever you mean",
                                 100 * percent, typed));
  if (!isLatenessKnown)
    throw UsageError(
        "--late-penalty must know who was late. Only a download from Canvas says that, or Moodle's worksheet "
        "as --gradebook");
  return percent;
}

FreshTests freshTestsOf(const Request& request) {
  if (request.has("seed") && !request.has("fresh")) throw UsageError("--seed goes with --fresh");
  return {.count = static_cast<std::size_t>(request.number("fresh", 1, 100, true).value_or(0)),
          .seed = request.text("seed")};
}

void markClass(const Request& request, const Marker& marker, MarksFolder& folder, ClassReport& report,
               Marksheet& sheet, ClassFiles& files) {
  const SourceOptions options = request.sourceOptions();
  const ResultFormat format{
      .write =
          [&](const Graded& graded) {
            return storedAppraisal(appraisalOf(graded, report.problem, marker.secrets()));
          },
      .isIntact = [](const std::string& text) { return restoredAppraisal(text).has_value(); }};
  const std::vector<Student>& students = report.download.students;
  const auto markOne = [&](std::size_t i) {
    Submission work = loadFiles("the submission", students[i].files, options);
    KeptResult kept =
        marker.markOnce(work, {notesText(work), students[i].name, students[i].id}, folder.path(), format);
    return std::tuple(i, std::move(work), std::move(kept));
  };
  forEachInOrder(students.size(), request.workers(), markOne, [&](const auto& marked) {
    const auto& [index, work, kept] = marked;
    const Appraisal appraisal = restoredAppraisal(kept.text).value();
    files.addSubmission(sheet.add(index, work, appraisal, kept.fingerprint), work, appraisal);
    if (kept.isNew) ++report.judgedAnew;
  });
}

}  // namespace

int gradeCommand(const Request& request) {
  const fs::path out = folderOfMarks(request);
  const std::unique_ptr<Gradebook> gradebook = gradebookOf(request);
  const auto maximum = fullMark(request, gradebook.get());
  const auto layout =
      request.has("layout") ? std::optional(parseLayout(request.text("layout"))) : std::nullopt;
  const Download download = readDownload(request.operands[1], gradebook.get(), layout);
  MarksheetChoices choices{
      .latePenaltyPercent = latePenaltyOf(request, knowsLateness(download, gradebook.get())),
      .overwrites = request.has("overwrite"),
      .sourceOptions = request.sourceOptions()};
  const FreshTests fresh = freshTestsOf(request);
  Marking marking(request);
  if (fresh.count > 0) requireFreshTestsPossible(marking.problem, marking.rules);

  MarksFolder folder(out);
  choices.overrides = readOverrides(out / kOverridesFile);
  Ledger ledger = readLedger(out);
  Findings warnings;
  if (fresh.count > 0)
    warnings = addFreshTests(marking.problem, marking.builder, marking.rules, fresh, out / "fresh-tests");
  const Marker marker = marking.marker(request, maximum);

  ClassReport report{
      .problem = marking.problem, .download = download, .scheme = marker.scheme(), .warnings = warnings};
  const CommentFormat comments{
      .write = [&](const MarkRow& row) { return gradebookComment(row, report.scheme); },
      .markIn = markInComment};
  Marksheet sheet(report, gradebook.get(), ledger, std::move(choices), comments);
  ClassFiles files(folder, report);
  markClass(request, marker, folder, report, sheet, files);
  sheet.finish();
  writeLedger(out, ledger);
  files.finish(gradebook.get());
  print(request.wantsText() ? classText(report) : classJson(report));
  warn(wroteLine(out / "index.html"));
  return report.hasEveryMark() ? 0 : exitCodeOf(Verdict::JE);
}

int gradescopeCommand(const Request& request) {
  const Marking marking(request);
  const Marker marker = marking.marker(request, request.number("points", 0.01, 1e6));
  std::vector<NamedFile> files;
  for (const fs::path path : request.files())
    files.push_back({fs::is_directory(path) ? "" : path.filename(), path});
  const Submission work = loadFiles("the submission", files, request.sourceOptions());
  const Appraisal appraisal = appraisalOf(marker.mark(work), marking.problem, marker.secrets());
  if (appraisal.verdict == Verdict::JE) warn(appraisal.failure);
  print(gradescopeJson(appraisal, marker.scheme()));
  return exitCodeOf(appraisal.verdict.value_or(Verdict::CE));
}

}  // namespace kata
