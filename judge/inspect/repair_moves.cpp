// Repairs that move statements further than past their neighbour.
#include "judge/inspect/edit_makers.hpp"
#include "judge/inspect/repair_state.hpp"

namespace kata {
namespace {

constexpr int kMostMovedTogether = 4;

// Neighbours in one block, which move together.
class Mover {
 public:
  Mover(EditSite& site, std::vector<const Node*> statements)
      : site_(site), statements_(std::move(statements)), span_{first().span.begin, last().span.end} {}

  // Out of each statement that they end or begin.
  void addMovesOutward() {
    const Node* inner = &last();
    for (double likelihood = 1; site_.nextStatement(*inner) == nullptr; likelihood /= 2) {
      inner = holderOf(*inner);
      if (inner == nullptr) break;
      moveAfter(*inner, likelihood * (last().isJump() && inner->kind == NodeKind::If ? 0.2 : 1));
      // `else: return False` in a loop belongs after the loop.
      if (last().isJump() && inner->kind == NodeKind::If) likelihood *= 2;
    }
    const Node* loop = site_.loopAround(first());
    if (loop != nullptr) moveBefore(*loop, 0.3);
    const Node* holder = holderOf(first());
    if (holder != nullptr && holder != loop) moveBefore(*holder, 0.2);
    if (loop != nullptr) moveAfter(*loop, 0.15);
  }

  // To the end of the statement before them, and to the start of the one after them.
  void addMovesInward() {
    double likelihood = 1;
    for (const Node* holder = previous(); holder != nullptr && !bodyOf(*holder).empty(); likelihood /= 2) {
      holder = bodyOf(*holder).back();
      if (!holder->isJump()) moveAfter(*holder, likelihood);
      if (holder->isJump()) moveBefore(*holder, likelihood / 4);
    }
    const Node* holder = site_.nextStatement(last());
    while (holder != nullptr && bodyOf(*holder).empty()) holder = site_.nextStatement(*holder);
    if (holder == nullptr || !holder->isLoop()) return;
    moveBefore(*bodyOf(*holder).front(), 0.6);
    for (const Node* inner : bodyOf(*holder)) {
      if (!bodyOf(*inner).empty()) moveBefore(*bodyOf(*inner).front(), 0.2);
    }
  }

  void addMovesAlongBlock() {
    constexpr int kFurthest = 5;
    const auto all = site_.statementsOf(&site_.parentOf(first()));
    const auto own = std::ranges::find(all, &first()) - all.begin();
    for (std::ptrdiff_t other = 0; other < std::ssize(all); ++other) {
      const std::ptrdiff_t distance = std::abs(other - own);
      if (distance == 0 || distance > kFurthest || span_.holds(all[other]->span.begin.offset)) continue;
      // Which side of a base case or of a recursive call a statement stands on matters most.
      const bool matters = all[other]->kind == NodeKind::If || entersRecursion(site_, *all[other]);
      const double likelihood = (matters ? 0.6 : 0.2) / static_cast<double>(distance);
      if (other < own) moveBefore(*all[other], likelihood);
      if (other > own && !all[other]->isJump()) moveAfter(*all[other], likelihood);
    }
  }

 private:
  const Node& first() const { return *statements_.front(); }
  const Node& last() const { return *statements_.back(); }
  std::vector<const Node*> bodyOf(const Node& holder) const {
    if (!holder.isStatement()) return {};
    return site_.statementsOf(site_.childOf(holder, Role::Body));
  }

  // The loop or the `if` that it stands in.
  const Node* holderOf(const Node& statement) const {
    const Node* holder = &site_.parentOf(statement);
    if (holder->kind == NodeKind::Block) holder = &site_.parentOf(*holder);
    return holder->isLoop() || holder->kind == NodeKind::If ? holder : nullptr;
  }

  const Node* previous() const {
    const auto all = site_.statementsOf(&site_.parentOf(first()));
    const auto own = std::ranges::find(all, &first());
    return own == all.begin() || own == all.end() ? nullptr : own[-1];
  }

  std::string textAtNoMargin() const {
    return replaceAll(std::string(span_.in(site_.text)), "\n" + site_.marginOf(first()).value_or(""), "\n");
  }

  // With the line that they stand on, if the block can do without them.
  Replacement removal() const {
    const auto margin = site_.marginOf(first());
    const Node& block = site_.parentOf(first());
    const bool isWholeBody = block.kind != NodeKind::Block || block.children.size() == statements_.size();
    if (isWholeBody || !margin) return replacing(span_, site_.syntax.emptyStatement);
    return {span_.begin.offset - margin->size() - 1, span_.end.offset, ""};
  }

  bool canMoveTo(const Node& place) const {
    const auto canStand = [&](const Node* statement) {
      const bool needsLoop = statement->kind == NodeKind::Break || statement->kind == NodeKind::Continue;
      if (needsLoop && site_.loopAround(place) == nullptr) return false;
      const auto isThere = [&](const Declaration* variable) {
        return span_.holds(variable->span.begin.offset) || variable->scope.holds(place.span.begin.offset) ||
               variable->kind == DeclarationKind::Field;
      };
      return std::ranges::all_of(site_.variablesIn(*statement), isThere);
    };
    return std::ranges::all_of(statements_, canStand);
  }

  void addMoveTo(const Node& place, Replacements changes, double likelihood) {
    if (!canMoveTo(place)) return;
    changes.push_back(removal());
    site_.add(EditKind::StatementMoved, changes, sharedAmong(statements_, likelihood)).subjects = {
        first().span};
  }

  void moveAfter(const Node& place, double likelihood) {
    addMoveTo(place, site_.after(place, textAtNoMargin()), likelihood);
  }
  void moveBefore(const Node& place, double likelihood) {
    addMoveTo(place, site_.before(place, textAtNoMargin()), likelihood);
  }

  EditSite& site_;
  const std::vector<const Node*> statements_;
  const Span span_;
};

}  // namespace

void addFurtherMoves(EditSite& site, const Node& statement) {
  if (site.parentOf(statement).kind == NodeKind::File || statement.kind == NodeKind::Empty) return;
  std::vector<const Node*> together;
  for (const Node* next = &statement; next != nullptr && std::ssize(together) < kMostMovedTogether;
       next = site.nextStatement(*next)) {
    if (!together.empty() && (next->kind != NodeKind::Evaluate || statement.kind != NodeKind::Evaluate))
      break;
    together.push_back(next);
    Mover mover(site, together);
    mover.addMovesOutward();
    mover.addMovesInward();
    if (together.size() == 1 && !statement.isJump()) mover.addMovesAlongBlock();
  }
}

}  // namespace kata
