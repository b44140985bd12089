#include "judge/check/typed_input.hpp"

#include <random>

#include "judge/support/errors.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// The values as JSON, or the complaint.
std::string typedAs(const std::string& parameters, const std::string& typed) try {
  const Form form{parseSignature("int f(" + parameters + ")")};
  const std::vector<Parameter>& wanted = form.signature.parameters;
  const std::vector<Value> values = parseTypedValues(typed, {form}).values;
  Words texts;
  for (std::size_t i = 0; i < values.size(); ++i) texts.push_back(asJson(values[i], wanted[i].type));
  return join(texts, " ");
} catch (const UsageError& error) {
  return error.what();
}

TEST(TypedInput, NamesCommasAndLabelsAreLeftOut) {
  for (const char* typed :
       {"[1,-2] 3", "[1, -2], 3", "nums = [1,-2], k = 3", "nums=[1,-2]\nk=3\n", "k = 3, nums = [1,-2]",
        "Input: nums = [1,\n -2], K = 3\nOutput: [7]\nExplanation: \"a", "arr[] = [1,\u22122], b\u00a0= 3",
        "Input\nnums =\n[1,-2]\nk =\n3\n", "Example 12:\n\nInput: nums = {1, -2}, k = 3", "(1, -2) 3"})
    EXPECT_EQ(typedAs("int[] nums, int k", typed), "[1,-2] 3") << typed;
}

TEST(TypedInput, StringsStayAsTheyAre) {
  EXPECT_EQ(typedAs("string a, bool b", R"(a = "x = \"[, Output", b = true)"), R"("x = \"[, Output" true)");
  EXPECT_EQ(typedAs("string a", "a = \u201cx\u201d"), "\"x\"");
}

TEST(TypedInput, StringsMayBeWrittenAsInPython) {
  EXPECT_EQ(typedAs("string[] a", R"(['(', "it's", '{'])"), R"(["(","it's","{"])");
  EXPECT_THAT(typedAs("string[] a", R"(['a", "b'])"), HasSubstr("not valid JSON"));
}

TEST(TypedInput, TheNamesOfAnyFormMayStandInAnyOrder) {
  const Form own{parseSignature("int f(int begin, int end)")};
  const Form other{.signature = parseSignature("int g(int to, int start)"), .arguments = {"end", "begin"}};
  for (const char* typed : {"to = 2, start = 1", "start = 1, to = 2", "End = 2, start = 1"}) {
    const TypedValues read = parseTypedValues(typed, {own, other});
    EXPECT_EQ(asJson(read.values[0], own.signature.parameters[0].type), "1") << typed;
    EXPECT_FALSE(read.isOrderAssumed);
  }
  EXPECT_TRUE(parseTypedValues("b = 2, a = 1", {own, other}).isOrderAssumed);
}

TEST(TypedInput, AGridMayBeDrawn) {
  EXPECT_EQ(typedAs("int[][] g", "  1 0\n  10 1\n\n"), "[[1,0],[10,1]]");
  EXPECT_EQ(typedAs("string[] g", ".*\nQ.\n"), R"([".*","Q."])");
  EXPECT_EQ(typedAs("char[][] g", ". 2\n1.\n"), R"([[".","2"],["1","."]])");
}

TEST(TypedInput, WhatIsAmbiguousIsRefused) {
  EXPECT_THAT(typedAs("int m, int n", "n = 1, rows = 2"), HasSubstr("must be m, n"));
  EXPECT_THAT(typedAs("int m, int n", "n = 1, n = 2"), HasSubstr("must be m, n"));
  EXPECT_THAT(typedAs("int[] a", "N = 1, a = [5]"), HasSubstr("must be a, not N, a"));
  EXPECT_THAT(typedAs("int m, int n", "m = 1"), HasSubstr("n is missing"));
  EXPECT_THAT(typedAs("int m, int n", "m = 1\nn = x"), HasSubstr("line 2"));
  EXPECT_THAT(typedAs("int[][] g", "10\n11\n"), HasSubstr("int[][] is declared"));
  EXPECT_THAT(typedAs("int[][] g", "2\n1 0\n1 1\n"), HasSubstr("int[][] is declared"));
}

TEST(TypedInput, AnyTextGivesValuesOrAComplaint) {
  std::mt19937 random(1);
  const Words pieces{"[",  "]",     ",",      " ", "\n",   "=", "1", "a", "b", "\"",
                     "\\", "Input", "Output", ":", "\xFF", ".", "'", "{", ")", "Example"};
  for (int round = 0; round < 3000; ++round) {
    std::string typed;
    for (std::size_t count = random() % 12; count > 0; --count) typed += pieces[random() % pieces.size()];
    for (const char* parameters : {"int a, int[] b", "char[][] a", "string[] a"})
      EXPECT_NO_THROW(typedAs(parameters, typed)) << typed;
  }
}

}  // namespace
}  // namespace kata
