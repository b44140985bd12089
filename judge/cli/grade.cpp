#include <fcntl.h>
#include <fmt/core.h>

#include "judge/classroom/gradebook.hpp"
#include "judge/cli/request.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/output/class_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

// One problem, ready to mark any work.
struct Marker {
  Marker(const Request& request, std::optional<double> maximum)
      : problem(request.problem()),
        judge(problem, builder),
        rules(request.rules(judge)),
        explains(request.explains(true)) {
    // Every level that is not optional.
    while (!request.has("level") && rules.level < problem.topLevel() &&
           (rules.level >= std::ssize(problem.levels) || !problem.levels[rules.level].optional))
      ++rules.level;
    showStatus("Trying the starter...");
    scheme = schemeFor(judge, rules, maximum);
    for (const fs::path folder :
         Words{builder.cache.folder(), problem.root.empty() ? problem.folder : problem.root} +
             request.all("I") + request.all("tests")) {
      if (const fs::path whole = fs::weakly_canonical(folder); whole != whole.root_path())
        secrets.push_back(whole);
    }
    secrets.push_back(Scratch::temporaryRoot() / "kata-scratch-");
    state = fmt::format(
        "{} {} {} {} {} {} {} {} {} {}", fs::last_write_time("/proc/self/exe").time_since_epoch().count(),
        stateOf(problem, true), rules.level, rules.lenient, problem.exact, rules.limits.cpuSeconds,
        rules.scalesTime, rules.limits.memoryBytes, rules.limits.outputBytes, explains);
  }

  Appraisal appraise(const Submission& work) const try {
    return appraisalOf(grade(judge, rules, scheme, work, explains), problem, secrets);
  } catch (const std::runtime_error& error) {
    Graded failed{refused(work.name, fact::JudgeFailed{.why = error.what()}, 0), {}, Verdict::JE};
    return appraisalOf(failed, problem, secrets);
  }

  Builder builder;
  const Problem problem;
  const Judge judge;
  Rules rules;
  const bool explains;
  Scheme scheme;
  Words secrets;
  std::string state;  // All but the work itself on which an appraisal depends.
};

bool isWithin(const fs::path& inner, const fs::path& outer) {
  return *fs::weakly_canonical(fs::absolute(inner))
              .lexically_relative(fs::weakly_canonical(fs::absolute(outer)))
              .begin() != "..";
}

struct Done {
  MarkRow row;
  bool isNew;
};

// Writes the student's feedback and sources, and their part of the page into `parts`.
Done gradeOne(const Marker& marker, const ClassReport& report, MarkRow row, const SourceOptions& options,
              const fs::path& folder, const fs::path& parts) {
  const Submission work = loadFiles("the submission", row.student->files, options);
  const fs::path kept =
      folder / ".judged" /
      cacheKey(Words{marker.state, notesText(work)} + work.compilerOptions + Words{row.file}, work.files);
  auto appraisal = fs::exists(kept) ? Appraisal::restored(readFile(kept)) : std::nullopt;
  const bool isNew = !appraisal;
  if (isNew) appraisal = marker.appraise(work);
  if (isNew && appraisal->verdict != Verdict::JE) writeFile(kept, appraisal->stored());
  row.verdict = appraisal->verdict;
  if (row.verdict != Verdict::JE) row.mark = marker.scheme.markFor(appraisal->verdicts);
  row.failure = appraisal->failure;
  row.likeness = appraisal->likeness;
  writeFile(folder / "feedback" / (row.file + ".txt"), feedbackText(report, row, *appraisal));
  for (const SourceFile& file : work.files) {
    if (!file.name.starts_with("kata-library/"))
      writeFile(folder / "sources" / row.file / file.name, file.text);
  }
  writeFile(parts / row.file, studentHtml(report, row, *appraisal, work));
  return {std::move(row), isNew};
}

void fillIn(Gradebook& gradebook, ClassReport& report) {
  for (const MarkRow& row : report.rows) {
    const auto filled = gradebook.fill(row.student->id, row.mark, gradebookComment(row, report.scheme));
    if (filled != Gradebook::Filled::Yes)
      (filled == Gradebook::Filled::Absent ? report.onlyInDownload : report.excused)
          .push_back(row.student->name + " (" + row.student->id + ")");
  }
  report.onlyInGradebook = gradebook.untouched();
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
  if (request.has("column") && !request.has("gradebook")) throw UsageError("--column goes with --gradebook");
  std::optional<Gradebook> gradebook;
  if (request.has("gradebook")) gradebook.emplace(request.text("gradebook"), request.text("column"));
  const auto stated = gradebook && gradebook->maximum() > 0 ? gradebook->maximum() : std::nullopt;
  const auto points = request.number("points", 0.01, 1e6);
  if (gradebook && !points && !stated)
    throw UsageError(request.text("gradebook") +
                     " gives no number for what the marks are out of: give --points");
  if (points && stated && points != stated)
    warn(fmt::format("warning: the gradebook's column is out of {}, and --points is {}", *stated, *points));
  const SourceOptions options = request.sourceOptions();
  const std::size_t workers = request.workers();
  const Download download = readDownload(request.operands[1]);
  const Marker marker(request, points ? points : stated);
  const Descriptor lock = claimFolder(folder, "grade");
  for (const char* part : {"feedback", "sources"}) fs::remove_all(folder / part);

  ClassReport report{marker.problem, download, marker.scheme};
  std::set<std::string> taken;
  Words names;
  for (const Student& student : download.students) names.push_back(fileNameFor(student, taken));
  const Scratch parts;
  const auto make = [&](std::size_t i) {
    return gradeOne(marker, report, {&download.students[i], names[i], {}, {}, "", ""}, options, folder,
                    parts.path());
  };
  forEachInOrder(names.size(), workers, make, [&](Done done) {
    report.rows.push_back(std::move(done.row));
    report.judgedAnew += done.isNew ? 1 : 0;
  });
  for (MarkRow& row : report.rows) {
    for (const MarkRow& other : report.rows) {
      if (&other != &row && !row.likeness.empty() && other.likeness == row.likeness)
        row.sameAs.push_back(other.student);
    }
  }
  if (gradebook) fillIn(*gradebook, report);
  if (gradebook) replaceFile(folder / "gradebook.csv", gradebook->text());
  if (!gradebook && fs::exists(folder / "gradebook.csv"))
    warn("warning: gradebook.csv there is from an earlier run; give --gradebook to renew it");
  replaceFile(folder / "marks.csv", marksCsv(report));
  writePage(report, folder / "index.html", parts.path());
  print(request.wantsText() ? classText(report) : classJson(report));
  warn(wroteLine(folder / "index.html"));
  return std::all_of(report.rows.begin(), report.rows.end(),
                     [](const MarkRow& row) { return row.mark.has_value(); })
             ? 0
             : exitCodeOf(Verdict::JE);
}

int gradescopeCommand(const Request& request) {
  const Marker marker(request, request.number("points", 0.01, 1e6));
  std::vector<NamedFile> files;
  for (const fs::path path : request.files())
    files.push_back({fs::is_directory(path) ? "" : path.filename(), path});
  const Appraisal appraisal = marker.appraise(loadFiles("the submission", files, request.sourceOptions()));
  if (appraisal.verdict == Verdict::JE) warn(appraisal.failure);
  print(gradescopeJson(appraisal, marker.scheme));
  return exitCodeOf(appraisal.verdict.value_or(Verdict::CE));
}

}  // namespace kata
