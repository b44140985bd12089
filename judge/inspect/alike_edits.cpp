#include "judge/inspect/alike_edits.hpp"

#include <algorithm>

namespace kata {
namespace {

const Node& smallestNodeAround(const EditSite& site, std::size_t begin, std::size_t end) {
  const Node* around = &site.node(0);
  while (true) {
    const auto endsEarlier = [&](int child) { return site.node(child).span.end.offset < end; };
    const auto child = std::ranges::partition_point(around->children, endsEarlier);
    if (child == around->children.end() || site.node(*child).span.begin.offset > begin) return *around;
    around = &site.node(*child);
  }
}

// The tokens of a part of the file, with one sign for all variables. The two diagonals have one shape.
std::string shapeOf(const EditSite& site, const Span& span) {
  std::string shape;
  auto token = site.outline.tokenFrom(span.begin.offset);
  for (; token != site.outline.tokens.end() && span.holds(token->span.begin.offset); ++token)
    shape += token->declaration == kNoIndex ? token->text : "$";
  return replaceAll(replaceAll(shape, ">", "<"), "-", "+");
}

// What the edit takes away and puts in, without what it leaves as it is.
std::string changeOf(const EditSite& site, const Edit& edit) {
  std::string change(codeOf(edit.kind));
  for (const Replacement& replacement : edit.replacements) {
    std::string_view old =
        std::string_view(site.text).substr(replacement.begin, replacement.end - replacement.begin);
    std::string_view fresh = replacement.text;
    const std::size_t kept = fresh.find(old);
    if (!old.empty() && kept != std::string_view::npos) {
      change +=
          "\n" + std::string(fresh.substr(0, kept)) + "\n" + std::string(fresh.substr(kept + old.size()));
    } else if (!fresh.empty() && old.starts_with(fresh)) {
      change += "\nwithout" + std::string(old.substr(fresh.size()));
    } else {
      change += "\n" + std::string(old) + "\nbecomes\n" + std::string(fresh);
    }
  }
  return change;
}

struct PlacedEdit {
  const Edit* edit;
  Span subject;
};

// Nothing if two of them touch the same text.
std::optional<Edit> joined(const std::vector<PlacedEdit>& parts, double share) {
  Edit whole{parts[0].edit->kind, {}, 0};
  for (const auto& [edit, subject] : parts) {
    if (!whole.replacements.empty() && whole.replacements.back().end >= edit->replacements[0].begin)
      return std::nullopt;
    whole.replacements.insert(whole.replacements.end(), edit->replacements.begin(), edit->replacements.end());
    whole.subjects.push_back(subject);
    whole.likelihood += sharedAmong(parts, share * edit->likelihood);
  }
  return whole;
}

using Groups = std::map<std::string, std::vector<PlacedEdit>>;

void putInOrderOfText(std::vector<PlacedEdit>& group) {
  const auto start = [](const PlacedEdit& one) { return one.edit->replacements[0].begin; };
  std::ranges::stable_sort(group, {}, start);
  const auto startAlike = [&](const PlacedEdit& one, const PlacedEdit& other) {
    return start(one) == start(other);
  };
  group.erase(std::unique(group.begin(), group.end(), startAlike), group.end());
}

// Each with the next, and with a few more if they stand close to it.
void addPairs(const std::vector<PlacedEdit>& group, Edits& pairs) {
  constexpr int kNearLines = 2;
  constexpr std::size_t kMostPartners = 3;
  for (std::size_t i = 0; i < group.size(); ++i) {
    for (std::size_t j = i + 1; j < group.size() && j <= i + kMostPartners; ++j) {
      const bool areNear = group[j].subject.begin.line - group[i].subject.begin.line <= kNearLines;
      if (!areNear && j > i + 1) break;
      if (auto pair = joined({group[i], group[j]}, areNear ? 0.6 : 0.1)) pairs.push_back(std::move(*pair));
    }
  }
}

}  // namespace

Span subjectOf(const EditSite& site, const Edit& edit) {
  if (!edit.subjects.empty()) return edit.subjects[0];
  const Replacement& first = edit.replacements.front();
  const Node* node = &smallestNodeAround(site, first.begin, edit.replacements.back().end);
  if (!node->isExpression()) node = &smallestNodeAround(site, first.begin, first.end);
  // A name or a number alone says too little.
  const auto isSmall = [&](const Node& one) {
    return one.children.empty() || one.role == Role::Callee || one.uses(Operator::Negate);
  };
  while (node->isExpression() && isSmall(*node)) {
    const Node& parent = site.parentOf(*node);
    if (!parent.isExpression() && parent.kind != NodeKind::Variable && parent.kind != NodeKind::Return) break;
    node = &parent;
  }
  const bool isWholeStatement = node->isStatement() && node->span.begin.offset == first.begin;
  if (node->isExpression() || node->kind == NodeKind::Variable || node->isJump() || isWholeStatement)
    return node->span;
  const auto token = site.outline.tokenFrom(first.begin);
  const bool touchesToken = token != site.outline.tokens.end() && token->span.begin.offset == first.begin;
  return touchesToken || token == site.outline.tokens.begin() ? token->span : token[-1].span;
}

Edits alikeEdits(const EditSite& site, const Edits& edits) {
  constexpr std::size_t kLongestSubject = 200;
  Groups ofSameShape;
  Groups ofSameText;
  for (const Edit& edit : edits) {
    const Span subject = subjectOf(site, edit);
    if (subject.size() > kLongestSubject || edit.kind == EditKind::StatementMoved) continue;
    const std::string change = changeOf(site, edit);
    const std::string text = replaceAll(std::string(subject.in(site.text)), " ", "");
    ofSameShape[change + "\n" + shapeOf(site, subject)].push_back({&edit, subject});
    ofSameText[change + "\n" + text].push_back({&edit, subject});
  }

  constexpr std::size_t kMostPlaces = 6;
  Edits found;
  for (auto& [key, group] : ofSameText) {
    putInOrderOfText(group);
    if (group.size() < 2 || group.size() > kMostPlaces) continue;
    if (auto all = joined(group, 0.7)) found.push_back(std::move(*all));
  }
  for (auto& [key, group] : ofSameShape) {
    putInOrderOfText(group);
    addPairs(group, found);
  }
  return found;
}

}  // namespace kata
