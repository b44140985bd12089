#include "judge/inspect/edits.hpp"

#include <set>

#include "judge/inspect/edit_site.hpp"

namespace kata {

Edits editsOf(const Original& original) {
  const Editing& editing = *original.build.language->editing();
  EditSite site(original);
  addTokenEdits(site);
  for (const Node& node : original.outline.nodes) {
    if (node.isStatement()) addStatementEdits(site, node);
    if (!node.isExpression()) continue;
    addExpressionEdits(site, node);
    addConditionEdits(site, node);
  }
  Edits all = std::move(site.edits);
  for (Edit& edit : editing.ownEdits(original)) all.push_back(std::move(edit));
  for (Edit& edit : all) std::sort(edit.replacements.begin(), edit.replacements.end());
  std::ranges::stable_sort(all, {}, [](const Edit& edit) { return edit.replacements[0].begin; });

  const std::vector<Span> unused = editing.unusedParts(original);
  const auto isUnused = [&](const Replacement& change) {
    return std::ranges::any_of(unused, [&](const Span& part) {
      return part.begin.offset <= change.begin && change.end <= part.end.offset;
    });
  };
  std::set<std::string> seen{cacheKey({original.text()}, {})};
  Edits kept;
  for (Edit& edit : all) {
    if (std::ranges::any_of(edit.replacements, isUnused)) continue;
    if (seen.insert(cacheKey({edited(original.text(), edit)}, {})).second) kept.push_back(std::move(edit));
  }
  return kept;
}

Edits spreadOut(const Edits& edits, std::size_t count) {
  if (edits.size() <= count) return edits;
  Edits chosen;
  for (std::size_t i = 0; i < count; ++i) chosen.push_back(edits[(2 * i + 1) * edits.size() / (2 * count)]);
  return chosen;
}

}  // namespace kata
