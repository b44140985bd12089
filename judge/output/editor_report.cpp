// Lines of the form FILE:LINE:COLUMN: error: MESSAGE, which VS Code, Vim and Emacs read as a compiler's.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "judge/model/facts/repair.hpp"
#include "judge/output/report.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

// A finding that has a place, and the outermost finding that holds it.
struct PlacedFinding {
  const Finding* finding;
  const Finding* outermost;
};

void collectPlaced(const Finding& finding, const Finding& outermost, std::vector<PlacedFinding>& placed) {
  if (!finding.place.file.empty()) placed.push_back({&finding, &outermost});
  for (const Finding& detail : finding.details) collectPlaced(detail, outermost, placed);
}

std::vector<PlacedFinding> placedAmong(const Findings& findings) {
  std::vector<PlacedFinding> placed;
  for (const Finding& finding : findings) collectPlaced(finding, finding, placed);
  return placed;
}

bool hasPlace(const Finding& finding) {
  return !finding.place.file.empty() || std::ranges::any_of(finding.details, hasPlace);
}

// Without its place, its line of code, and those details that get a line of their own.
std::string ownWords(Finding finding) {
  const Findings details = std::exchange(finding.details, {});
  finding.place = {};
  std::string text = worded(finding);
  for (const Finding& detail : details) {
    if (hasPlace(detail)) continue;
    if (text.find_last_of(".:") != text.size() - 1) text += ".";
    text += " " + worded(detail);
  }
  for (const std::string_view severity : {"fatal error: ", "error: ", "warning: "}) {
    if (text.starts_with(severity)) text.erase(0, severity.size());
  }
  return text;
}

std::string editorLine(const Place& place, std::string_view severity, const std::string& message) {
  const std::size_t indentation = std::min(place.code.find_first_not_of(" \t"), place.code.size());
  const int column = place.column > 0 ? place.column : static_cast<int>(indentation) + 1;
  return fmt::format("{}:{}:{}: {}: {}\n", printableLine(place.file), std::max(place.line, 1), column,
                     severity, join(splitWords(message), " "));
}

class EditorReport : public Report {
 public:
  explicit EditorReport(const Setting& setting) : setting_(setting) {}

  void add(const Result& result) override {
    if (result.cause) {
      addFailure(result);
    } else {
      addAcceptance(result);
    }
  }

  void finish() override {}

 private:
  static Place topOf(const Result& result) {
    const bool isInProject = !result.program.empty() && fs::exists(result.program);
    return {isInProject ? result.program : result.file, 1};
  }

  void addFailure(const Result& result) const {
    const Findings findings = Findings{*result.cause} + result.evidence + result.suspicions;
    const std::vector<PlacedFinding> placed = placedAmong(findings);
    const std::string verdict = result.judged ? verdictInFull(result.verdict) + ": " : "";
    const auto isOfCause = [&](const PlacedFinding& entry) { return entry.outermost == findings.data(); };

    // The verdict goes on a line only if a run has shown the fault there. A compiler's warning does not show
    // that.
    const auto fault = std::ranges::find_if(placed, [&](const PlacedFinding& entry) {
      return isOfCause(entry) || entry.outermost->is<fact::Repair>() ||
             entry.outermost->is<fact::SecondRun>();
    });
    if (fault == placed.end()) {
      const char* remark = result.tests.empty() ? "" : " The line at fault is not known.";
      print(editorLine(topOf(result), "error", verdict + headline(result) + remark));
    } else if (!isOfCause(*fault)) {
      print(editorLine(fault->finding->place, "error", verdict + headline(result)));
    }
    const TestResult* failed = result.decidingTest();
    const std::string onTest = failed == nullptr ? "" : printableLine(failed->test->name) + ": ";
    for (const PlacedFinding& entry : placed) {
      // Each line that the compiler refused is an error. After a crash, the callers are only notes.
      const bool isError = isOfCause(entry) && (&entry == placed.data() || result.verdict == Verdict::CE);
      const std::string opening = isError ? verdict + onTest : "";
      print(editorLine(entry.finding->place, isError ? "error" : "note", opening + ownWords(*entry.finding)));
    }
    if (result.judged)
      print("See all the details:  " + setting_.invocation.commandFor("submit", result) + "\n");
  }

  void addAcceptance(const Result& result) const {
    for (const PlacedFinding& entry : placedAmong(result.evidence)) {
      const bool isDetail = entry.finding != entry.outermost;
      const std::string context = isDetail ? ownWords(*entry.outermost) + " " : "";
      print(editorLine(entry.finding->place, "warning", context + ownWords(*entry.finding)));
    }
    // The usual message names what was not tested, and leads on. But an editor would take the program's own
    // log for entries.
    Result rest = result;
    std::erase_if(rest.evidence, hasPlace);
    for (TestResult& test : rest.tests) test.errors = {};
    print(mark(result.verdict) + " " + printableLine(labelOf(result)) + "\n" + messageOf(rest, setting_) +
          "\n");
  }

  const Setting& setting_;
};

}  // namespace

std::unique_ptr<Report> editorReport(const Setting& setting) {
  return std::make_unique<EditorReport>(setting);
}

}  // namespace kata
