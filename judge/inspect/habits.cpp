#include "judge/inspect/habits.hpp"

#include <algorithm>

#include "judge/inspect/pieces.hpp"
#include "judge/model/facts/evidence.hpp"

namespace kata {
namespace {

class FunctionText {
 public:
  FunctionText(const Build& build, const Profile& profile, const FunctionProfile& function)
      : source_(build.source),
        hasBraces_(build.language->hasBraces),
        function_(function),
        counts_(profile.lines.at(function.file)),
        pieces_(piecesOf(*build.language, *source_.file(function.file), function)) {
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      if (calls(i) && call_ == 0) call_ = i;
      if (isLoop(i) && (call_ == 0 || call_ == i)) loop_ = i;
    }
  }

  // A container that is passed by value, and changed: if it only collects, or is the board to be filled in
  // place.
  void findLostChanges(const Problem& problem, Findings& found) const {
    const auto& forms = problem.harness.forms;
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      for (const auto& name : changedBy(pieces_[i].text)) {
        const bool fillsInPlace =
            !forms.empty() && forms[0].signature.isVoid() && contains(pieces_[i].text, "][");
        const bool isBoard =
            contains(pieces_[i].text, "][") && holdsWords("return true") && !holdsWords("return " + name);
        if (isByValue(name) && ran(i) && (onlyCollects(name) || fillsInPlace || isBoard))
          return found.push_back(
              Finding(fact::PassedByValue{.parameter = name, .changingLine = pieces_[i].line})
                  .at(placeOf(0)));
      }
    }
  }

  void findEarlyExit(Findings& found) const {
    for (std::size_t i = loop_; loop_ > 0 && call_ > 0 && i <= call_; ++i) {
      const std::string& text = pieces_[i].text;
      const bool isOwnLine = text.starts_with("return") || text == "break";
      const bool givesUp =
          text.ends_with("return") || (text.ends_with("break") && !holdsText(source_, {"sort"})) ||
          text.ends_with("return false") || text.ends_with("return False") || text.ends_with("return 0");
      if (i < call_ && givesUp && ran(i) && (isOwnLine || countOf(call_) < countOf(i)))
        return found.push_back(Finding(fact::LeavesLoop{.loopLine = pieces_[loop_].line}).at(placeOf(i)));
      if (i == call_ && i > loop_ && ran(i) && contains(text, "return " + function_.name + "("))
        return found.push_back(Finding(fact::FirstChoiceOnly{}).at(placeOf(i)));
    }
  }

  void findMissingUndo(Findings& found) const {
    std::size_t last = pieces_.size() - 1;
    while (last > 0 && !calls(last)) --last;
    for (std::size_t i = 1; i < last; ++i) {
      std::size_t next = i + 1;
      while (!calls(next)) ++next;
      for (const auto& name : changedBy(pieces_[i].text)) {
        if (!ran(i) || !ran(next) || !isState(name, i) || returnsBetween(i, next) || isUndo(name, i) ||
            isChanged(name, next, pieces_.size()))
          continue;
        return found.push_back(
            Finding(fact::NeverUndone{.variable = name, .callLine = pieces_[next].line}).at(placeOf(i)));
      }
    }
  }

  // A number that the loop adds to and hands down, so that each choice inherits those before it.
  void findRunningTotal(Findings& found) const {
    for (std::size_t i = loop_ + 1; loop_ > 0 && i < call_; ++i) {
      const Words words = splitWords(pieces_[i].text);
      if (words.size() < 3 || !isOneOf(words[1], {"+=", "-="}) || !ran(i)) continue;
      const auto changes = [&](const Piece& later) { return later.text.starts_with(words[0] + " "); };
      if (containsWord(pieces_[0].text, words[0]) && containsWord(pieces_[call_].text, words[0]) &&
          std::none_of(&pieces_[call_], pieces_.data() + pieces_.size(), changes))
        return found.push_back(
            Finding(fact::NeverUndone{.variable = words[0], .callLine = pieces_[call_].line}).at(placeOf(i)));
    }
  }

  // Two branches may be a true alternative, as in a binary search. Three calls that return nothing are moves.
  void findChainedChoices(Findings& found) const {
    std::vector<std::size_t> branches;
    for (std::size_t i = 1; i + 1 < pieces_.size(); ++i) {
      const std::string& text = pieces_[i].text;
      const std::size_t call = calls(i) ? i : i + 1;
      if ((text.starts_with("elif") || text.starts_with("else if")) && calls(call) &&
          !contains(pieces_[call].text, "return"))
        branches.push_back(i);
    }
    if (branches.size() >= 2 && function_.deepest > 1)
      found.push_back(Finding(fact::OneBranchOnly{.branches = branches.size() + 1}).at(placeOf(branches[0])));
  }

  // A call of itself that is under no condition, with no way out before it.
  void findEndlessRecursion(Findings& found) const {
    if (call_ == 0 || loop_ != 0 || function_.deepest < 2 || pieces_[call_].level != pieces_[1].level ||
        !replaceAll(pieces_[call_].text, "self.", "").starts_with(function_.name + "(") ||
        isBareCondition(call_ - 1))
      return;
    const auto leaves = [](const Piece& piece) {
      return containsAny(piece.text, {"return", "raise", "throw", "exit", "goto"});
    };
    if (std::none_of(pieces_.data(), &pieces_[call_], leaves))
      found.push_back(Finding(fact::NeverReturns{}).at(placeOf(call_)));
  }

  void findIgnoredResult(Findings& found) const {
    const auto returnsValue = [](const Piece& piece) {
      return contains(piece.text, "return ") &&
             !containsAny(piece.text, {"return None", ".push_back(", ".append("});
    };
    if (contains(pieces_[0].text, "void") || std::none_of(pieces_.begin(), pieces_.end(), returnsValue))
      return;
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      const std::string text = replaceAll(pieces_[i].text, "self.", "");
      if (ran(i) && text.starts_with(function_.name + "(") && text.ends_with(')'))
        return found.push_back(Finding(fact::ResultIgnored{.function = function_.name}).at(placeOf(i)));
    }
  }

  // In a language that stores a list as itself, not as a copy.
  void findStoredList(Findings& found) const {
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      const std::string& text = pieces_[i].text;
      const auto at = text.find(".append(");
      if (at == std::string::npos || !ran(i)) continue;
      const std::string stored = replaceAll(text.substr(at + 8, text.size() - at - 9), "self.", "");
      if (isChanged(stored, 0, pieces_.size()))
        return found.push_back(Finding(fact::StoredItself{.list = stored}).at(placeOf(i)));
    }
  }

  // A void function, such as swap(int a, int b), all of whose work is to assign to its parameters and locals.
  void findIdleFunction(Findings& found) const {
    const std::string& head = pieces_[0].text;
    bool assigns = false;
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      const std::string& text = pieces_[i].text;
      const Words left = splitWords(text.substr(0, text.find('=')));
      if (containsAny(text, {"(", "["}) || !contains(text, "=") || left.empty() ||
          (left.size() == 1 && !containsWord(head, left[0])))
        return;
      assigns = assigns || left.size() == 1;
    }
    if (assigns && containsWord(head, "void") && !containsAny(head, {"&", "*", "["}))
      found.push_back(Finding(fact::ChangesCopies{.function = function_.name}).at(placeOf(0)));
  }

  // Mistakes that show on a single line.
  void findInLines(Findings& found) const {
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      const std::string text = replaceAll(pieces_[i].text, " ", "");
      const auto inner = text.find("]*");
      if (ran(i) && !hasBraces_ && contains(text, "=[[") && !contains(pieces_[i].text, " for ") &&
          inner != std::string::npos &&
          (text.find("]*", inner + 1) != std::string::npos || contains(text, "]]*")))
        found.push_back(Finding(fact::RepeatedRow{}).at(placeOf(i)));
      if (ran(i) && contains(text, "&(1<<") && containsAny(text, {"))==1)", "))==1:", ")==1:"}))
        found.push_back(Finding(fact::BitIsNotOne{}).at(placeOf(i)));
      const std::string size = text.substr(text.rfind(',') + 1);
      const auto declaresInts = [&](const std::string& name) {
        return holdsText(
            source_, {"int* " + name, "int *" + name, "int** " + name, "int **" + name, "int " + name + "["});
      };
      if (ran(i) && containsAny(text, {"memcpy(", "memmove("}) &&
          !containsAny(size, {"sizeof", "*", "ytes"}) && declaresInts(nameBefore(text, text.rfind(','))))
        found.push_back(Finding(fact::CountsBytes{}).at(placeOf(i)));
    }
  }

  bool isEmpty() const { return pieces_.empty(); }

 private:
  bool calls(std::size_t i) const {
    return i > 0 && containsWord(pieces_[i].text, function_.name) &&
           contains(pieces_[i].text, function_.name + "(");
  }
  bool isLoop(std::size_t i) const {
    const std::string& text = pieces_[i].text;
    return (text.starts_with("for") && containsWord(text, "for")) ||
           (text.starts_with("while") && containsWord(text, "while"));
  }
  std::uint64_t countOf(std::size_t i) const {
    return counts_.contains(pieces_[i].line) ? counts_.at(pieces_[i].line) : 0;
  }
  bool ran(std::size_t i) const { return countOf(i) > 0; }
  Place placeOf(std::size_t i) const {
    return source_.placeOf(function_.file, i == 0 ? function_.firstLine : pieces_[i].line);
  }
  bool holdsWords(const std::string& words) const {
    return std::any_of(pieces_.begin(), pieces_.end(),
                       [&](const Piece& piece) { return containsWord(piece.text, words); });
  }

  bool isByValue(const std::string& name) const {
    const std::string head = replaceAll(replaceAll(pieces_[0].text, "> ", ">"), "string ", ">");
    return hasBraces_ && containsAny(head, {">" + name + ",", ">" + name + ")"});
  }

  // The head of an if or an else with no braces, which governs the next piece.
  bool isBareCondition(std::size_t i) const {
    const std::string& text = pieces_[i].text;
    return hasBraces_ && pieces_[i].level == pieces_[i + 1].level &&
           (text == "else" ||
            ((text.starts_with("if") || text.starts_with("else if")) && text.ends_with(')')));
  }

  // Whether piece i is in a block that returns before piece `end`, as a base case does.
  bool returnsBetween(std::size_t i, std::size_t end) const {
    int level = pieces_[i].level;
    while (++i < end) {
      level = std::min(level, pieces_[i].level);
      if (pieces_[i].level == level && pieces_[i].text.starts_with("return") && !isBareCondition(i - 1))
        return true;
    }
    return false;
  }

  // By any of the pieces from `first` to before `end`.
  bool isChanged(const std::string& name, std::size_t first, std::size_t end) const {
    return std::any_of(pieces_.data() + first, pieces_.data() + end,
                       [&](const Piece& piece) { return isAmong(name, changedBy(piece.text)); });
  }

  // Whether it follows a change of the same container, and a call.
  bool isUndo(const std::string& name, std::size_t i) const { return call_ < i && isChanged(name, 1, call_); }

  // Nothing reads it: it is only added to, and handed down.
  bool onlyCollects(const std::string& name) const {
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      const std::string& text = pieces_[i].text;
      if (containsWord(text, name) && !calls(i) &&
          (!isAmong(name, changedBy(text)) || contains(text, name + "[")))
        return false;
    }
    return true;
  }

  // Whether later choices may go by what piece i changes. They do not if it is in a base case, collects
  // results, is the call's own copy, or is a slot that the next choice overwrites and nothing tests for being
  // free.
  bool isState(const std::string& name, std::size_t i) const {
    const std::string& text = pieces_[i].text;
    if (onlyCollects(name) || (i < loop_ && !contains(text, "]"))) return false;
    if (isByValue(name) && (loop_ == 0 || i < loop_)) return false;
    for (std::size_t before = 1; before <= i; ++before) {
      if (containsAny(" " + pieces_[before].text,
                      {" " + name + " =", "> " + name, ">" + name + "(", ">" + name + "="}) ||
          pieces_[before].text.ends_with(">" + name))
        return false;
    }
    if (!containsAny(text, {"] =", "]="}) || contains(text, "], ")) return true;
    const std::string_view value = trim(std::string_view(text).substr(text.rfind('=') + 1));
    return isOneOf(value, {"true", "True", "1", "0", "'Q'", "\"Q\""}) ||
           holdsText(source_,
                     {"= '.'", "=='.'", "= \".\"", "== -1", "==-1", "!= -1", "] < 0", "] == 0", "]==0"});
  }

  const Submission& source_;
  const bool hasBraces_;
  const FunctionProfile& function_;
  const std::map<int, std::uint64_t>& counts_;
  const std::vector<Piece> pieces_;  // The first is the function's head.
  std::size_t call_ = 0;  // Its first call of itself, and the last loop that opens before that. 0 for none.
  std::size_t loop_ = 0;
};

}  // namespace

Findings mistakesIn(const Build& build, const Profile& profile, const Problem& problem) {
  Findings found;
  for (const FunctionProfile& function : profile.functions) {
    if (function.calls() == 0 || !profile.lines.contains(function.file)) continue;
    // An outer function's text holds that of an inner one, which speaks for itself.
    const auto isInner = [&](const FunctionProfile& other) {
      return other.file == function.file && other.deepest > 1 && other.firstLine > function.firstLine &&
             other.lastLine <= function.lastLine;
    };
    const FunctionText text(build, profile, function);
    if (text.isEmpty()) continue;
    const auto isOuter = [&](const FunctionProfile& other) {
      return other.file == function.file && other.firstLine < function.firstLine &&
             other.lastLine >= function.lastLine;
    };
    if (std::none_of(profile.functions.begin(), profile.functions.end(), isOuter)) text.findInLines(found);
    if (std::any_of(profile.functions.begin(), profile.functions.end(), isInner)) continue;
    text.findIdleFunction(found);
    text.findLostChanges(problem, found);
    text.findEarlyExit(found);
    text.findMissingUndo(found);
    text.findEndlessRecursion(found);
    text.findRunningTotal(found);
    text.findChainedChoices(found);
    text.findIgnoredResult(found);
    if (profile.sharedRows > 1) text.findStoredList(found);
  }
  if (profile.sharedRows > 1 && found.empty()) found.push_back(fact::SharedRows{.rows = profile.sharedRows});
  return found;
}

}  // namespace kata
