#include "judge/author/mutate.hpp"

#include <algorithm>
#include <bit>
#include "judge/author/test_order.hpp"
#include "judge/inspect/edits.hpp"
#include "judge/model/facts/mutation.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostEdits = 1000;
constexpr std::size_t kMostEditsBuiltAlone = 50;
// A test is slow if the program needs this much more for it than for its quickest.
constexpr double kSlowTestMs = 8;
// The survivors are built again, optimised, if each would otherwise run for this long.
constexpr double kMsWorthOptimising = 500;
constexpr double kSlowdownWithoutOptimiser = 6;
// About the most that the search may cost for one edit.
constexpr double kMostSearchMs = 4000;

// Short, so that it fits on one line with its bar.
void announceStep(const fs::path& file, const std::string& step) {
  labelProgress(shortened(file.filename().string(), 18) + ": " + step);
}

struct TestsBySpeed {
  const TestCase* quickest = nullptr;
  std::vector<const TestCase*> quick{};
  std::vector<const TestCase*> slow{};
  double slowMs = 0;
};

TestsBySpeed testsBySpeed(const Result& accepted) {
  const TestResult& quickest = *std::ranges::min_element(accepted.tests, {}, &TestResult::cpuMs);
  TestsBySpeed tests{quickest.test};
  for (const TestResult& one : accepted.tests) {
    const bool isSlow = one.cpuMs > quickest.cpuMs + kSlowTestMs;
    (isSlow ? tests.slow : tests.quick).push_back(one.test);
    if (isSlow) tests.slowMs += one.cpuMs;
  }
  return tests;
}

class Mutator {
 public:
  Mutator(const Judge& judge, const Original& original, const TestsBySpeed& tests, const Rules& rules,
          const MutationPlan& plan, Mutation& found)
      : judge_(judge),
        original_(original),
        tests_(tests),
        rules_(rules),
        plan_(plan),
        engine_(judge, original, rules, *tests.quickest),
        found_(found) {}

  void run(const std::function<const SearchInputs&()>& makeInputs) {
    const Edits edits = chosenEdits();
    announce("building");
    std::vector<EditedCopy> copies = compiled(edits, Flavour::Quick);
    announce("testing");
    copies = passing(std::move(copies), tests_.quick);
    const SearchInputs& inputs = makeInputs();
    found_.noSearch = inputs.obstacle;

    const bool optimises = engine_.sharesBuilds() && engine_.hasOptimiser() && isWorthOptimising(inputs);
    if (optimises) {
      announce("optimising");
      copies = passing(compiled(editsIn(copies), Flavour::Judged), tests_.quick);
    }
    announce("slow tests");
    if (!plan_.holesOnly) copies = passing(std::move(copies), tests_.slow);
    announce("searching");
    search(copies, inputs, optimises || !engine_.sharesBuilds());
  }

 private:
  void announce(const std::string& step) const { announceStep(found_.file, step); }
  double leastSeconds() const { return plan_.waitsForWholeLimit ? kMostSeconds : 0; }

  Edits chosenEdits() {
    const Edits all = editsOf(original_);
    found_.possible = all.size();
    if (!engine_.sharesBuilds()) found_.notes.emplace_back(fact::EditsBuiltAlone{});
    const std::size_t most =
        plan_.mostEdits.value_or(engine_.sharesBuilds() ? kMostEdits : kMostEditsBuiltAlone);
    if (all.size() > most)
      found_.notes.emplace_back(fact::SomeEditsTried{.tried = most, .possible = all.size()});
    return spreadOut(all, most);
  }

  std::vector<EditedCopy> compiled(const Edits& edits, Flavour flavour) {
    std::vector<EditedCopy> copies = engine_.buildAll(edits, flavour, plan_.workers);
    found_.uncompiled += std::erase_if(copies, [](const EditedCopy& copy) { return !copy.build; });
    return copies;
  }

  std::vector<EditedCopy> passing(std::vector<EditedCopy> copies, const std::vector<const TestCase*>& tests) {
    TestOrder order(tests);
    std::vector<EditedCopy> kept;
    auto next = copies.begin();
    const auto test = [&](std::size_t i) { return order.firstFailure(engine_, copies[i], leastSeconds()); };
    forEachInOrder(copies.size(), plan_.workers, test, [&](const CopyRun& run) {
      EditedCopy& copy = *next++;
      if (run.fate == Fate::Passes) return kept.push_back(std::move(copy));
      if (run.fate == Fate::Unjudged) return noteUnjudged(run.result);
      ++found_.caught;
      if (run.fate == Fate::Stopped) ++found_.stopped;
    });
    return kept;
  }

  void noteUnjudged(const TestResult& result) {
    if (found_.unjudged++ > 0) return;
    found_.notes.push_back(Finding(fact::EditUnjudged{.test = result.test->name}).with(*result.cause));
  }

  bool isWorthOptimising(const SearchInputs& inputs) const {
    double ms = plan_.holesOnly ? 0 : tests_.slowMs * kSlowdownWithoutOptimiser;
    // From the largest, which soon settle it.
    for (auto input = inputs.tests.rbegin(); input != inputs.tests.rend() && ms <= kMsWorthOptimising;
         ++input)
      ms += engine_.baseline(**input, false).cpuMs;
    return ms > kMsWorthOptimising;
  }

  // Every input, or else every second, every fourth and so on: as many as the program can afford.
  HoleSearch::Inputs affordable(const HoleSearch::Inputs& all, bool isOptimised) {
    HoleSearch::Inputs chosen;
    for (std::size_t step = plan_.takesAllInputs ? 1 : std::bit_floor(all.size()); step > 0; step /= 2) {
      chosen.clear();
      for (std::size_t i = step - 1; i < all.size(); i += step) chosen.push_back(all[i]);
      double ms = 0;
      forEachInOrder(
          chosen.size(), plan_.workers,
          [&](std::size_t i) { return engine_.baseline(*chosen[i], isOptimised); },
          [&](const TestResult& result) { ms += result.cpuMs; });
      if (2 * ms > kMostSearchMs) break;
    }
    if (chosen.size() < all.size())
      found_.notes.emplace_back(fact::SomeInputsTried{.tried = chosen.size(), .generated = all.size()});
    return chosen;
  }

  // Those on which the unedited file is right. If it is wrong on one, that is the first hole.
  HoleSearch::Inputs inputsThatOriginalPasses(const SearchInputs& inputs, bool isOptimised,
                                              std::optional<Counterexample>& fault) {
    HoleSearch::Inputs passed;
    std::size_t skipped = inputs.skipped;
    for (const auto& input : affordable(inputs.tests, isOptimised)) {
      TestResult result = engine_.baseline(*input, isOptimised);
      if (result.cause) result = engine_.baseline(*input, true);
      if (!result.cause) {
        passed.push_back(input);
      } else if (fateOf(result) != Fate::Fails) {
        ++skipped;
      } else if (!fault) {
        fault = {input, std::move(result)};
      }
    }
    if (skipped > 0 && !inputs.obstacle) {
      Finding note(fact::InputsSkipped{.count = skipped});
      found_.notes.push_back(inputs.firstSkipped ? std::move(note).with(*inputs.firstSkipped) : note);
    }
    return passed;
  }

  void search(const std::vector<EditedCopy>& copies, const SearchInputs& inputs, bool isOptimised) {
    std::optional<Counterexample> fault;
    HoleSearch::Inputs usable = inputsThatOriginalPasses(inputs, isOptimised, fault);
    found_.inputs = usable.size();
    std::optional<HoleSearch> holes;
    if (!inputs.obstacle)
      holes.emplace(judge_, rules_, engine_, original_.build, *inputs.maker, std::move(usable));
    if (fault) found_.ownFault = {original_.build.source, holes->shrunk(original_.build, *fault, true)};

    auto next = copies.begin();
    TestOrder testsLeft(plan_.holesOnly ? tests_.slow : std::vector<const TestCase*>());
    const auto searchOne = [&](std::size_t i) {
      const auto passes = [&] {
        return testsLeft.firstFailure(engine_, copies[i], leastSeconds()).fate == Fate::Passes;
      };
      return holes ? holes->search(copies[i], leastSeconds(), passes) : SearchResult();
    };
    forEachInOrder(copies.size(), plan_.workers, searchOne, [&](SearchResult result) {
      const Edit& edit = (next++)->edit;
      if (result.isCaught) {
        ++found_.caught;
      } else if (!result.hole && plan_.holesOnly && !tests_.slow.empty()) {
        ++found_.undecided;
      } else {
        found_.survivors.push_back(
            {edit.kind, linesOf(original_.text(), edit), std::move(result.hole), result.isSlow});
      }
    });
    if (found_.holes() > 0 && !holes->canShrink()) found_.notes.emplace_back(fact::NotShrunk{});
  }

  const Judge& judge_;
  const Original& original_;
  const TestsBySpeed& tests_;
  const Rules& rules_;
  const MutationPlan& plan_;
  const EditEngine engine_;
  Mutation& found_;
};

}  // namespace

std::size_t Mutation::holes() const {
  const auto isHole = [](const Survivor& survivor) { return survivor.hole.has_value(); };
  return std::ranges::count_if(survivors, isHole) + (ownFault ? 1 : 0);
}

Mutation mutate(const Judge& judge, const Submission& program, const Rules& rules, const MutationPlan& plan,
                const std::function<const SearchInputs&()>& inputs) {
  Mutation found{.file = program.name};
  announceStep(program.name, "judging");
  const Judged judged = judge.judge(program, rules);
  if (judged.result.cause) {
    found.rejection = judged.result;
    return found;
  }
  const Build& build = *judged.build;
  found.start = {build.source.start().shownName, 1};
  if (plan.holesOnly && inputs().obstacle) {
    found.noSearch = inputs().obstacle;
    return found;
  }
  Outline outline;
  try {
    outline = outlineToEdit(judge, build);
  } catch (const JudgeError& error) {
    found.obstacle = fact::CannotEdit{.why = error.what()};
    return found;
  }
  const Original original{build, outline};
  found.notes = notesOnWhatIsNotEdited(original);
  const TestsBySpeed tests = testsBySpeed(judged.result);
  Mutator(judge, original, tests, rules, plan, found).run(inputs);
  return found;
}

}  // namespace kata
