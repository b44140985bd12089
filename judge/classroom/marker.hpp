// One problem, ready to mark any work, and to keep what it found for a later run.
#pragma once

#include "judge/classroom/fingerprint.hpp"
#include "judge/classroom/grading.hpp"

namespace kata {

struct MarkingChoices {
  std::optional<double> maximum{};
  bool explains = true;
  Words privateFolders{};  // Of libraries and hidden tests.
};

// Only output/ has words, so it says how a result is put on file.
struct ResultFormat {
  std::function<std::string(const Graded&)> write;
  std::function<bool(const std::string&)> isIntact;
};

struct KeptResult {
  std::string text;
  bool isNew;
  Fingerprint fingerprint;
};

// Any thread may use it.
class Marker {
 public:
  Marker(const Judge& judge, Rules rules, const MarkingChoices& choices);

  const Scheme& scheme() const { return scheme_; }
  // The lecturer's paths, which a student must not see.
  const Words& secrets() const { return secrets_; }

  // The judge's own failure comes back as JE.
  Graded mark(const Submission& work) const;
  // From the folder of marks, if nothing has changed that the result depends on. Otherwise the work is
  // marked, its effort is counted, and a result that lasts is kept there. `remarks` is whatever else the
  // result's text depends on.
  KeptResult markOnce(const Submission& work, const Words& remarks, const fs::path& folder,
                      const ResultFormat& format) const;

 private:
  void countEffort(Graded& graded) const;
  bool mayNeedGrowingWork() const;
  std::optional<Fingerprint> keptFingerprint(const Submission& work, const fs::path& path) const;

  const Judge& judge_;
  Rules rules_;
  const bool explains_;
  Scheme scheme_;
  Words secrets_;
  mutable std::once_flag solutionWasCounted_;
  mutable bool mayNeedGrowingWork_ = true;
};

}  // namespace kata
