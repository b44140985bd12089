// What `kata why` prints.
#pragma once

#include "judge/inspect/repair.hpp"
#include "judge/output/message.hpp"

namespace kata {

struct Diagnosis {
  const Result& result;
  const Submission& source;
  const RepairSearch& search;
};

// As soon as the verdict is known; and the rest.
std::string whyOpening(const Result& result, const Setting& setting);
std::string whyClosing(const Diagnosis& diagnosis, const Setting& setting, bool reveals);
std::string whyJson(const Diagnosis& diagnosis, const Setting& setting, bool reveals);

// One sentence on the mistake that an edit of this kind takes back.
std::string mistakeBehind(EditKind kind);

}  // namespace kata
