#include "judge/model/outline.hpp"

#include <gmock/gmock.h>

#include <random>

#include "judge/support/errors.hpp"

namespace kata {
namespace {

constexpr std::string_view kSmallText = "def f(n):\n  return -n\n";
constexpr std::string_view kSmallRecord =
    "declaration\tParameter\tn\t6\t7\t12\t21\tint\tint\t0\tconstant\n"
    "token\tName\t6\t7\t0\tn\n"
    "token\tName\t20\t21\t0\tn\n"
    "node\tFile\tNone\t0\t22\t-1\t-1\t\t\t0\n"
    "node\tFunction\tNone\t0\t21\t0\t-1\t\t\t0\n"
    "function\tf\t\t4\t5\t\t\t0\tprivate\n"
    "parameter\tn\t0\tint\tint\t0\n"
    "node\tBlock\tBody\t12\t21\t1\t-1\t\t\t0\n"
    "node\tUnary\tValue\t19\t21\t2\t-1\t\t\t0\n"
    "operator\tNegate\t19\t20\n"
    "uses\tother\n"
    "error\t12\tno reason\n";

TEST(OutlineRecord, PlacesComeFromTheText) {
  const Outline outline = readOutline(kSmallRecord, kSmallText);
  EXPECT_EQ(outline.tokens.at(1).text, "n");
  EXPECT_EQ(outline.tokens.at(1).span, (Span{{20, 2, 11}, {21, 2, 12}}));
  EXPECT_EQ(outline.functions.at(0).body, 2);
  EXPECT_FALSE(outline.functions.at(0).isPublic);
  EXPECT_EQ(outline.functions.at(0).parameters.at(0).type.model, Type{Scalar::Int});
  EXPECT_EQ(outline.nodes.at(3).operators.at(0).kind, Operator::Negate);
  EXPECT_EQ(outline.errors.at(0).position.line, 2);
  EXPECT_EQ(outline.variablesAt(20).size(), 1U);
  EXPECT_EQ(outline.variablesAt(2).size(), 0U);
}

void expectConsistent(const Outline& outline) {
  for (const Token& token : outline.tokens) {
    EXPECT_EQ(token.text, token.span.in(kSmallText));
    EXPECT_LT(token.declaration, std::ssize(outline.declarations));
  }
  for (const Node& node : outline.nodes) {
    std::size_t free = node.span.begin.offset;
    for (const int child : node.children) {
      EXPECT_LE(free, outline.nodes.at(child).span.begin.offset);
      free = outline.nodes.at(child).span.end.offset;
    }
    EXPECT_LE(free, node.span.end.offset);
    EXPECT_LE(node.span.end.offset, kSmallText.size());
  }
  for (const OutlineFunction& function : outline.functions)
    EXPECT_EQ(outline.nodes.at(function.body).parent, function.node);
}

TEST(OutlineRecord, ADamagedOneIsRefusedOrStillConsistent) {
  const Words pieces{"", "\t", "\n", "-1", "0", "1", "9", "99999999999999999999", "x"};
  std::mt19937 random(22);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string record(kSmallRecord);
    const std::size_t at = random() % record.size();
    const std::size_t length = random() % 3;
    record.replace(at, length, pieces[random() % pieces.size()]);
    SCOPED_TRACE(record);
    try {
      expectConsistent(readOutline(record, kSmallText));
    } catch (const JudgeError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
  EXPECT_LT(refused, 1900);
}

}  // namespace
}  // namespace kata
