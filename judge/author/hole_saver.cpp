#include "judge/author/hole_saver.hpp"

#include <algorithm>

namespace kata {

std::string HoleSaver::pathOfTestFor(const Hole& hole) {
  const Build wrong = judge_.prepare(hole.source, rules_);
  for (const auto& [test, path] : saved_) {
    const RunPlan plan{.limits = limitsFor(wrong, *test, rules_), .drawsWrongOutput = false};
    if (fateOf(judge_.run(wrong, *test, plan)) == Fate::Fails) return path;
  }
  return saved_.emplace_back(hole.proof.test, saveTest(*hole.proof.test, folder_, "mutate")).second;
}

void HoleSaver::save(Mutation& mutation) {
  if (mutation.ownFault) mutation.savedOwnFault = pathOfTestFor(*mutation.ownFault);
  std::vector<Survivor*> withHoles;
  for (Survivor& survivor : mutation.survivors) {
    if (survivor.hole) withHoles.push_back(&survivor);
  }
  // A large input tends to close the holes of smaller ones too.
  const auto bytes = [](const Survivor* one) { return fs::file_size(one->hole->proof.test->input); };
  std::ranges::stable_sort(withHoles, std::greater(), bytes);
  for (Survivor* survivor : withHoles) survivor->savedTest = pathOfTestFor(*survivor->hole);
}

}  // namespace kata
