// What `kata mutate --save` writes.
#pragma once

#include "judge/author/mutate.hpp"

namespace kata {

// Writes each hole's input as a test, unless one that was written before closes that hole too.
class HoleSaver {
 public:
  HoleSaver(const Judge& judge, const Rules& rules, fs::path folder)
      : judge_(judge), rules_(rules), folder_(std::move(folder)) {}

  void save(Mutation& mutation);

 private:
  std::string pathOfTestFor(const Hole& hole);

  const Judge& judge_;
  const Rules& rules_;
  const fs::path folder_;
  std::vector<std::pair<std::shared_ptr<const LooseTest>, std::string>> saved_;
};

}  // namespace kata
