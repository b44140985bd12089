// For `kata why --reveal`. Each sentence is about a kind of mistake, and claims nothing about the user's
// file.
#include "judge/output/why_pages.hpp"

namespace kata {

std::string mistakeBehind(EditKind kind) {
  using enum EditKind;
  switch (kind) {
    case Operator:
      return "A wrong operator: a similar one, such as < for <=, often differs in only a few cases.";
    case Constant:
      return "A wrong constant: check each number and symbol against the statement.";
    case OffByOne:
      return "An off-by-one mistake: a bound, an index or a count is one too high or one too low.";
    case Variable:
      return "A mixed-up value: you meant another one. Both have the same type, so you got no error.";
    case Function:
      return "A wrong function: the library has a similar one that does what you need.";
    case Swap:
      return "Two values in each other's place, such as a row and a column.";
    case ConditionAdded:
      return "A missing check: the search takes a step that the rules, or the board's edges, do not allow.";
    case ConditionDropped:
      return "An extra check: it refuses cases that the rules allow.";
    case ConditionNegated:
      return "A condition the wrong way round: it is true when it should be false.";
    case Jump:
      return "A wrong way out: `continue` skips one choice, `break` all the rest, and `return` ends the "
             "whole call.";
    case StatementRemoved:
      return "An extra statement: it destroys, or skips, something that is still needed.";
    case StatementMoved:
      return "A statement in the wrong place: it runs too early, too late or too often.";
    case StatementMirrored:
      return "A link in one direction only: what holds from a to b must also hold from b to a.";
    case QueueEnd:
      return "The wrong end: a queue gives its oldest item, for breadth-first search, and a stack its "
             "newest.";
    case Reference:
      return "A copy was confused with the original. If you change a copy, the original stays as it was. If "
             "you store the original, later changes affect what you stored.";
    case Undo:
      return "A missing undo: backtracking must take each choice back before it tries the next.";
    case Brackets:
      return "Missing brackets: the operators are applied in another order than you expect.";
    case CheckOrder:
      return "Checks in the wrong order: they run from left to right, so a bound must come before the index "
             "that it guards.";
    case Comparison:
      return "A wrong comparison: `=` gives a value, `==` compares, and on pointers it compares only "
             "addresses.";
    case Term:
      return "A missing or extra term: compute the formula by hand for one small case.";
    case Size:
      return "A wrong size: there must be room for every index, and malloc and memcpy count bytes, not "
             "items.";
    case Type:
      return "A wrong type: it is too narrow for the value, has no sign, or drops the fraction.";
    case Conversion:
      return "A value in the wrong form, such as the number 7 for the character '7', or a list for a set.";
    case FirstValue:
      return "A missing first value: memory that was never set holds whatever was there before.";
    case Scope:
      return "A variable in the wrong scope: a local one hides the one that was meant, or all calls share a "
             "global one.";
    case Lifetime:
      return "A wrong lifetime: a local variable is gone when its call returns, and a static one is shared "
             "by all calls.";
    case SharedRow:
      return "Shared rows: `*` repeats one and the same list, so all the rows change together.";
    case LoopBound:
      return "A bound that moves: the loop's condition is computed again in each round, after the body has "
             "changed it.";
    case HeapOrder:
      return "The wrong order of a heap: a priority_queue gives its greatest item first, unless it is told "
             "otherwise.";
    case Order:
      return "A missing sort: the code, or the statement, relies on an order that the values do not have.";
    case Branch:
      return "A wrong shape of branches: an `else`, a brace or a semicolon decides which statements belong "
             "to a condition.";
    case JumpAdded:
      return "A missing way out: the code goes on after the point where its work is done.";
    case Result:
      return "A result that is lost, or returned too soon: a caller must look at what a call gives back, and "
             "then decide.";
    case Mark:
      return "A missing mark: a search must note a state as soon as it reaches it, or it comes there again "
             "and again.";
    case StatementAdded:
      return "A missing step: a value that is read later is never updated.";
  }
  return "";
}

}  // namespace kata
