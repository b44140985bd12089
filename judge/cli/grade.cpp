#include <fcntl.h>
#include <fmt/core.h>

#include "judge/classroom/gradebook.hpp"
#include "judge/classroom/marker.hpp"
#include "judge/cli/request.hpp"
#include "judge/output/class_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

// What both ways of grading set up.
struct Marking {
  Marking(const Request& request, std::optional<double> maximum)
      : problem(request.problem()), judge(problem, builder), marker(markerFor(request, judge, maximum)) {}

  static Marker markerFor(const Request& request, const Judge& judge, std::optional<double> maximum) {
    const Rules rules = request.rules(judge);
    showStatus("Trying the starter...");
    return {judge,
            rules,
            {.levelIsChosen = request.has("level"),
             .maximum = maximum,
             .explains = request.explains(true),
             .privateFolders = request.all("I") + request.all("tests")}};
  }

  Appraisal inWords(const Graded& graded) const { return appraisalOf(graded, problem, marker.secrets()); }

  Builder builder;
  const Problem problem;
  const Judge judge;
  const Marker marker;
};

bool isWithin(const fs::path& inner, const fs::path& outer) {
  const fs::path innerPath = fs::weakly_canonical(fs::absolute(inner));
  const fs::path outerPath = fs::weakly_canonical(fs::absolute(outer));
  return *innerPath.lexically_relative(outerPath).begin() != "..";
}

struct Done {
  MarkRow row;
  bool isNew;
};

// Writes the student's feedback and sources, and their part of the page into `parts`.
Done gradeOne(const Marking& marking, const ClassReport& report, MarkRow row, const SourceOptions& options,
              const fs::path& folder, const fs::path& parts) {
  const Submission work = loadFiles("the submission", row.student->files, options);
  const ResultFormat format{
      .write = [&](const Graded& graded) { return marking.inWords(graded).stored(); },
      .isIntact = [](const std::string& text) { return Appraisal::restored(text).has_value(); }};
  const KeptResult kept = marking.marker.markOnce(work, {notesText(work), row.file}, folder, format);
  const Appraisal appraisal = Appraisal::restored(kept.text).value();
  row.verdict = appraisal.verdict;
  row.mark = markOf(report.scheme, appraisal.verdict, appraisal.verdicts);
  row.failure = appraisal.failure;
  row.fingerprint = kept.fingerprint;
  writeFile(folder / "feedback" / (row.file + ".txt"), feedbackText(report, row, appraisal));
  for (const SourceFile& file : work.files) {
    if (!file.isFromLibrary()) writeFile(folder / "sources" / row.file / file.name, file.text);
  }
  writeFile(parts / row.file, studentHtml(report, row, appraisal, work));
  return {std::move(row), kept.isNew};
}

std::optional<Gradebook> gradebookOf(const Request& request) {
  if (request.has("gradebook")) return Gradebook(request.text("gradebook"), request.text("column"));
  if (request.has("column")) throw UsageError("--column goes with --gradebook");
  return std::nullopt;
}

// Of --points, or else the gradebook's own.
std::optional<double> fullMark(const Request& request, const std::optional<Gradebook>& gradebook) {
  const auto points = request.number("points", 0.01, 1e6);
  if (!gradebook) return points;
  const double stated = gradebook->maximum().value_or(0);
  if (!points && stated <= 0)
    throw UsageError(request.text("gradebook") +
                     " gives no number for what the marks are out of: give --points");
  if (points && stated > 0 && points != stated)
    warn(fmt::format("warning: the gradebook's column is out of {}, and --points is {}", stated, *points));
  return points.value_or(stated);
}

void writeGradebook(std::optional<Gradebook>& gradebook, ClassReport& report, const fs::path& path) {
  if (gradebook) {
    fillGradebook(*gradebook, report,
                  [&](const MarkRow& row) { return gradebookComment(row, report.scheme); });
    replaceFile(path, gradebook->text());
  } else if (fs::exists(path)) {
    warn("warning: gradebook.csv there is from an earlier run; give --gradebook to renew it");
  }
}

void writePage(const ClassReport& report, const fs::path& path, const fs::path& parts) {
  const auto [opening, closing] = classHtml(report);
  writeFile(path, opening);
  const Descriptor page(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  for (const MarkRow& row : report.rows) writeAll(page, readFile(parts / row.file), path);
  writeAll(page, closing, path);
}

}  // namespace

int gradeCommand(const Request& request) {
  const fs::path folder = request.text("out");
  if (folder.empty()) throw UsageError("give --out a folder for the marks");
  if (isWithin(folder, request.operands[1]) || isWithin(request.operands[1], folder))
    throw UsageError("--out and the download must not be within each other");
  std::optional<Gradebook> gradebook = gradebookOf(request);
  const auto maximum = fullMark(request, gradebook);
  const SourceOptions options = request.sourceOptions();
  const std::size_t workers = request.workers();
  const Download download = readDownload(request.operands[1]);
  const Marking marking(request, maximum);
  const Descriptor lock = claimFolder(folder, "grade");
  for (const char* part : {"feedback", "sources"}) fs::remove_all(folder / part);

  ClassReport report{marking.problem, download, marking.marker.scheme()};
  std::set<std::string> taken;
  Words names;
  for (const Student& student : download.students) names.push_back(fileNameFor(student, taken));
  const Scratch parts;
  const auto make = [&](std::size_t i) {
    return gradeOne(marking, report, {&download.students[i], names[i]}, options, folder, parts.path());
  };
  forEachInOrder(names.size(), workers, make, [&](Done done) {
    report.rows.push_back(std::move(done.row));
    report.judgedAnew += done.isNew ? 1 : 0;
  });
  findSamePrograms(report.rows);
  writeGradebook(gradebook, report, folder / "gradebook.csv");
  replaceFile(folder / "marks.csv", marksCsv(report));
  writePage(report, folder / "index.html", parts.path());
  print(request.wantsText() ? classText(report) : classJson(report));
  warn(wroteLine(folder / "index.html"));
  return report.hasEveryMark() ? 0 : exitCodeOf(Verdict::JE);
}

int gradescopeCommand(const Request& request) {
  const Marking marking(request, request.number("points", 0.01, 1e6));
  std::vector<NamedFile> files;
  for (const fs::path path : request.files())
    files.push_back({fs::is_directory(path) ? "" : path.filename(), path});
  const Submission work = loadFiles("the submission", files, request.sourceOptions());
  const Appraisal appraisal = marking.inWords(marking.marker.mark(work));
  if (appraisal.verdict == Verdict::JE) warn(appraisal.failure);
  print(gradescopeJson(appraisal, marking.marker.scheme()));
  return exitCodeOf(appraisal.verdict.value_or(Verdict::CE));
}

}  // namespace kata
