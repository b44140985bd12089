// A fingerprint is a hash of the tokens that matter. Each of the user's own names becomes the number of its
// first use. Marks show where the tree's nodes open and close, in place of braces and indentation.
#include "judge/classroom/fingerprint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/language/source.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

constexpr std::size_t kFewestTokens = 40;

using OutlinesByFile = std::map<std::string, Outline>;

// Finds the statements that only hold a string, as a comment would.
class UnusedStrings {
 public:
  UnusedStrings(const Outline& outline, const std::set<std::string>& namesUsedElsewhere)
      : outline_(outline), namesUsedElsewhere_(namesUsedElsewhere) {
    for (const Token& token : outline.tokens) ++mentions_[token.declaration];
  }

  // A string by itself, such as a docstring; or a variable that is given a string, and is never named again.
  bool isOne(const Node& statement) const {
    const bool isSimple = statement.kind == NodeKind::Evaluate || statement.kind == NodeKind::Declare;
    if (!isSimple || statement.children.size() != 1) return false;
    const Node& content = outline_.nodes[statement.children[0]];
    if (content.kind == NodeKind::Text) return true;
    const Node* value = outline_.childOf(content, Role::Value);
    if (value == nullptr || value->kind != NodeKind::Text) return false;
    if (content.kind == NodeKind::Variable) return isUnused(content.declaration);
    if (content.kind != NodeKind::Assign || content.operators.size() != 1) return false;
    const Node& target = outline_.nodes[content.children[0]];
    return target.kind == NodeKind::Name && isUnused(target.declaration);
  }

 private:
  bool isUnused(int index) const {
    if (index == kNoIndex) return false;
    const Declaration& declaration = outline_.declarations[index];
    const bool isRepeated = mentions_.contains(index) && mentions_.at(index) > 1;
    return !isRepeated && !declaration.isInOtherFile && !namesUsedElsewhere_.contains(declaration.name);
  }

  const Outline& outline_;
  const std::set<std::string>& namesUsedElsewhere_;
  std::map<int, int> mentions_;
};

std::vector<const Token*> tokensThatMatter(const Outline& outline, const UnusedStrings& unused) {
  std::vector<Span> skipped;  // In the order of the text.
  for (const Node& node : outline.nodes) {
    if (unused.isOne(node)) skipped.push_back(node.span);
  }
  std::vector<const Token*> tokens;
  auto next = skipped.begin();
  for (const Token& token : outline.tokens) {
    const std::size_t offset = token.span.begin.offset;
    while (next != skipped.end() && next->end.offset <= offset) ++next;
    const bool isSkipped = next != skipped.end() && next->holds(offset);
    if (!isSkipped && !token.normalForm.empty()) tokens.push_back(&token);
  }
  return tokens;
}

// These come and go, or reach further, with optional brackets.
bool dependsOnLayout(NodeKind kind) {
  return kind == NodeKind::Block || kind == NodeKind::Group || kind == NodeKind::Case;
}

// One word for each token that matters.
Words normalWords(const Outline& outline, const std::set<std::string>& namesUsedElsewhere) {
  const std::vector<const Token*> tokens =
      tokensThatMatter(outline, UnusedStrings(outline, namesUsedElsewhere));
  const auto countBefore = [&](const Position& position) {
    const auto isBefore = [&](const Token* token) { return token->span.begin.offset < position.offset; };
    return std::partition_point(tokens.begin(), tokens.end(), isBefore) - tokens.begin();
  };
  std::vector<int> opened(tokens.size());
  std::vector<int> closed(tokens.size());
  for (const Node& node : outline.nodes) {
    const auto first = countBefore(node.span.begin);
    const auto end = countBefore(node.span.end);
    if (first == end || dependsOnLayout(node.kind)) continue;
    ++opened[first];
    ++closed[end - 1];
  }
  std::map<int, std::size_t> numbers;
  Words words;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    std::string word = "=" + tokens[i]->normalForm;
    if (tokens[i]->declaration != kNoIndex) {
      const auto numbered = numbers.emplace(tokens[i]->declaration, numbers.size()).first;
      word = fmt::format("#{}", numbered->second);
    }
    words.push_back(fmt::format("{} {} {}", opened[i], closed[i], word));
  }
  return words;
}

OutlinesByFile outlinesOf(Builder& builder, const Harness& harness, const Submission& program) {
  const fs::path start = program.units.at(0);
  const Language& language = assumedLanguage(start);
  OutlinesByFile outlines;
  Words waiting = program.units;
  while (!waiting.empty()) {
    const SourceFile* file = program.file(waiting.back());
    waiting.pop_back();
    if (file == nullptr || file->isFromLibrary() || outlines.contains(file->name)) continue;
    outlines[file->name] = language.outline(builder, harness, program, *file);
    waiting = waiting + outlines[file->name].usedFiles;
  }
  return outlines;
}

std::set<std::string> namesSharedBetween(const OutlinesByFile& outlines) {
  std::set<std::string> names;
  for (const auto& [file, outline] : outlines) {
    for (const Declaration& declaration : outline.declarations) {
      if (declaration.isInOtherFile) names.insert(declaration.name);
    }
  }
  return names;
}

Words wordsOfStarter(Builder& builder, const Problem& problem, const Language& language) {
  const std::string name = "starter" + language.extensions[0];
  const std::string text = starterOf(problem, language);
  if (text.empty()) return {};
  const Submission starter = submissionOfText(name, text);
  try {
    return normalWords(language.outline(builder, problem.harness, starter, starter.start()), {});
  } catch (const JudgeError&) {
    return {};  // A starter may have gaps that do not parse. Then no program that parses is the starter.
  }
}

}  // namespace

Fingerprint fingerprintOf(Builder& builder, const Problem& problem, const Submission& program) try {
  const OutlinesByFile outlines = outlinesOf(builder, problem.harness, program);
  const std::set<std::string> sharedNames = namesSharedBetween(outlines);
  const Words starter = wordsOfStarter(builder, problem, assumedLanguage(program.units.at(0)));
  Words hashes;
  std::size_t tokenCount = 0;
  for (const auto& [file, outline] : outlines) {
    const Words words = normalWords(outline, sharedNames);
    if (words.empty() || words == starter) continue;
    hashes.push_back(cacheKey(words, {}));
    tokenCount += words.size();
  }
  if (tokenCount < kFewestTokens) return {};
  std::sort(hashes.begin(), hashes.end());  // The files' names do not count.
  return {.hash = cacheKey(hashes, {})};
} catch (const JudgeError& error) {
  return {.failure = error.what()};
}

}  // namespace kata
