#include "judge/inspect/outcomes.hpp"

#include <algorithm>

#include "judge/model/facts/replay.hpp"

namespace kata {
namespace {

using VariableValues = std::map<std::string, int>;

struct CallEnds {
  VariableValues atEntry;
  VariableValues atExit;
};

std::vector<int> recursiveParentsIn(const Trace& trace) {
  // Most calls are of helpers, which have no such parent. So each call keeps the nearest of every function.
  std::map<std::string, std::size_t> numbers;
  for (const TraceCall& call : trace.calls) numbers.try_emplace(call.function, numbers.size());
  std::vector<std::vector<int>> nearest;
  std::vector<int> parents;
  for (const TraceCall& call : trace.calls) {
    std::vector<int> own =
        call.parent == kNoIndex ? std::vector(numbers.size(), kNoIndex) : nearest[call.parent];
    parents.push_back(std::exchange(own[numbers[call.function]], static_cast<int>(nearest.size())));
    nearest.push_back(std::move(own));
  }
  return parents;
}

// Tries the rules on the finished calls of one function. A rule holds only if all of them agree with it.
class CallMarker {
 public:
  CallMarker(const Trace& trace, std::string function, Outcomes& outcomes)
      : trace_(trace), function_(std::move(function)), outcomes_(outcomes) {
    for (int call = 0; call < std::ssize(trace.calls); ++call) {
      if (trace.calls[call].function == function_ && isFinished(call)) calls_.push_back(call);
    }
    findEnds();
  }

  Finding mark() {
    const auto hasResult = [&](int call) { return isPositive(trace_.calls[call].result); };
    const auto hasPrinted = [&](int call) {
      const TraceCall& own = trace_.calls[call];
      return trace_.steps[*own.lastStep].printed > trace_.steps[own.firstStep].printed;
    };
    if (calls_.empty()) return fact::OutcomesUnknown{.function = function_};
    const bool resultsTell = resultsTellOfSuccess();
    if (resultsTell && holdsForAny(hasResult)) return markByResult();

    const Words collectors = collectingVariables();
    for (const std::string& name : collectors) {
      if (!holdsTheAnswer(name)) continue;
      if (holdsForAny([&](int call) { return hasGrown(call, name); })) return markByGrowth(name);
      // Any empty list, or any 0, is equal to such an answer. So this one is not named.
      if (amountIn(ends_.at(calls_[0]).atExit, name) == 0)
        return markBy([](int) { return false; }, fact::MarkedByEmptyAnswer{.function = function_});
    }
    if (holdsForAny(hasPrinted)) return markBy(hasPrinted, fact::MarkedByPrinting{.function = function_});
    if (resultsTell) return markByResult();
    for (const std::string& name : collectors) {
      if (growsOnlyInLeaves(name)) return markByGrowth(name);
    }
    return fact::OutcomesUnknown{.function = function_};
  }

 private:
  bool isFinished(int call) const {
    return call != kNoIndex && trace_.calls[call].lastStep && !trace_.calls[call].threw;
  }

  template <class Test>
  bool holdsForAny(const Test& test) const {
    return std::any_of(calls_.begin(), calls_.end(), test);
  }

  void findEnds() {
    for (const int call : calls_) ends_[call];
    for (std::size_t at = 0; at < trace_.steps.size(); ++at) {
      const TraceStep& step = trace_.steps[at];
      const auto ends = ends_.find(step.call);
      if (ends == ends_.end()) continue;
      for (const NamedValue& variable : step.changed) ends->second.atExit[variable.name] = variable.value;
      if (at == trace_.calls[step.call].firstStep) ends->second.atEntry = ends->second.atExit;
    }
  }

  // Of a number, its value. Of a container, its length.
  std::optional<double> amountOf(int value) const {
    if (value == kNoIndex) return std::nullopt;
    const TraceValue& own = trace_.values[value];
    if (own.kind == ValueKind::Number) return parseNumber(own.text);
    if (own.isContainer() && own.kind != ValueKind::Record) return static_cast<double>(own.size());
    return std::nullopt;
  }

  bool isPositive(int value) const {
    if (value == kNoIndex) return false;
    const TraceValue& own = trace_.values[value];
    return own.kind == ValueKind::Flag ? own.text == "true" : amountOf(value) > 0;
  }

  // A success is passed up to the caller. A number must also be a count: the sum of those below it.
  bool resultsTellOfSuccess() const {
    std::map<int, double> sums;
    bool hasAny = false;
    for (const int call : calls_) {
      const int result = trace_.calls[call].result;
      const ValueKind kind = result == kNoIndex ? ValueKind::Null : trace_.values[result].kind;
      if (kind == ValueKind::Null) continue;
      if (kind != ValueKind::Flag && !(amountOf(result) >= 0)) return false;
      hasAny = true;
      const int parent = outcomes_.recursiveParents[call];
      if (!isFinished(parent)) continue;
      if (isPositive(result) && !isPositive(trace_.calls[parent].result)) return false;
      if (kind == ValueKind::Number) sums[parent] += *amountOf(result);
    }
    const auto isSum = [&](const auto& sum) {
      return amountOf(trace_.calls[sum.first].result) == sum.second;
    };
    return hasAny && std::all_of(sums.begin(), sums.end(), isSum);
  }

  std::optional<double> amountIn(const VariableValues& variables, const std::string& name) const {
    const auto found = variables.find(name);
    return found == variables.end() ? std::nullopt : amountOf(found->second);
  }

  bool hasGrown(int call, const std::string& name) const {
    return amountIn(ends_.at(call).atExit, name) > amountIn(ends_.at(call).atEntry, name);
  }

  // What a call adds to it is still there when its caller ends.
  bool collects(const std::string& name) const {
    for (const int call : calls_) {
      const auto before = amountIn(ends_.at(call).atEntry, name);
      const auto after = amountIn(ends_.at(call).atExit, name);
      if (!before || !after || after < before) return false;
      const int parent = outcomes_.recursiveParents[call];
      if (!isFinished(parent)) continue;
      if (before < amountIn(ends_.at(parent).atEntry, name) ||
          after > amountIn(ends_.at(parent).atExit, name))
        return false;
    }
    return true;
  }

  Words collectingVariables() const {
    Words names;
    for (const auto& [name, value] : ends_.at(calls_[0]).atEntry) {
      if (collects(name)) names.push_back(name);
    }
    return names;
  }

  // Whether the outermost call returned what it held in the end.
  bool holdsTheAnswer(const std::string& name) const {
    const auto endsSooner = [&](int a, int b) { return trace_.calls[a].lastStep < trace_.calls[b].lastStep; };
    int outermost = *std::max_element(calls_.begin(), calls_.end(), endsSooner);
    const int value = ends_.at(outermost).atExit.at(name);
    while (trace_.calls[outermost].parent != kNoIndex) outermost = trace_.calls[outermost].parent;
    const bool isExitCode = trace_.calls[outermost].function == "main" && !trace_.values[value].isContainer();
    return value == trace_.calls[outermost].result && !isExitCode;
  }

  // A count of the calls, or a set of what was visited, grows in inner calls too.
  bool growsOnlyInLeaves(const std::string& name) const {
    const auto growthIn = [&](int call) {
      return *amountIn(ends_.at(call).atExit, name) - *amountIn(ends_.at(call).atEntry, name);
    };
    std::map<int, double> growthBelow;
    for (const int call : calls_) {
      const int parent = outcomes_.recursiveParents[call];
      if (isFinished(parent)) growthBelow[parent] += growthIn(call);
    }
    const auto growsByItself = [&](int call) {
      return growthBelow.contains(call) && growthBelow[call] != growthIn(call);
    };
    const auto grows = [&](int call) { return growthIn(call) > 0; };
    return !holdsForAny(growsByItself) && holdsForAny(grows);
  }

  Finding markByResult() {
    const auto returnsFlag = [&](int call) {
      const int result = trace_.calls[call].result;
      return result != kNoIndex && trace_.values[result].kind == ValueKind::Flag;
    };
    return markBy([&](int call) { return isPositive(trace_.calls[call].result); },
                  fact::MarkedByResult{.function = function_, .areFlags = holdsForAny(returnsFlag)});
  }

  Finding markByGrowth(const std::string& name) {
    return markBy([&](int call) { return hasGrown(call, name); },
                  fact::MarkedByGrowth{.function = function_, .variable = name});
  }

  template <class Test>
  Finding markBy(const Test& succeeds, Finding rule) {
    for (const int call : calls_)
      outcomes_.ofCalls[call] = succeeds(call) ? CallOutcome::Success : CallOutcome::DeadEnd;
    return rule;
  }

  const Trace& trace_;
  const std::string function_;
  Outcomes& outcomes_;
  std::vector<int> calls_;
  std::map<int, CallEnds> ends_;
};

}  // namespace

Outcomes outcomesOf(const Trace& trace) {
  Outcomes outcomes{std::vector<CallOutcome>(trace.calls.size()), recursiveParentsIn(trace)};
  for (std::size_t call = 0; call < trace.calls.size(); ++call) {
    if (outcomes.recursiveParents[call] != kNoIndex)
      appendIfNew(outcomes.recursiveFunctions, trace.calls[call].function);
  }
  for (const std::string& function : outcomes.recursiveFunctions)
    outcomes.rules.push_back(CallMarker(trace, function, outcomes).mark());
  return outcomes;
}

}  // namespace kata
