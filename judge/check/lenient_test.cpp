#include <random>

#include "judge/check/answer_places.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/model/facts/reading.hpp"
#include "judge/testing/problem_folder.hpp"

namespace kata {
namespace {

// A lecturer's own problem, with tests and nothing else.
class Lenient : public ProblemFolder {
 protected:
  void writeProducts() const {
    for (const int n : {2, 3, 5, 8, 13})
      writeTest(std::to_string(n), std::to_string(n) + " 7\n", std::to_string(7 * n) + "\n");
  }

  Judgement leniently(const std::string& script, const std::string& problem = "p") const {
    return submitted({problem, write("mine.py", script), "--lenient", "--no-explain"}).at(0);
  }
};

constexpr const char* kReadsPair = "a, b = map(int, input('Two numbers, such as 1 2: ').split())\n";

TEST_F(Lenient, FindsTheAnswerAmongPromptsAndOtherNumbers) {
  writeProducts();
  for (const char* printing :
       {"print('The product is', a * b)", "print(f'{a} x {b} = {a * b}')",
        "print(f'Product: {a * b}\\nTime: 0.013 s')", "print(f'{a * b} is {a} times {b}.')",
        "for i in range(a): print('step', i)\nprint('Result', a * b)\nfor i in range(a): print(i)"}) {
    const std::string script = std::string(kReadsPair) + printing;
    EXPECT_EQ(leniently(script).verdict, "AC") << printing;
    const Judgement strict = judged({}, script);
    EXPECT_EQ(strict.verdict, "WA") << printing;
    EXPECT_THAT(strict.findings, Has<fact::OnlyLayout>()) << printing;
  }
  EXPECT_THAT(leniently(std::string(kReadsPair) + "print(a * b, 'in', 0.5)").findings,
              Has<fact::AnswerAtValue>({{"number", 2}, {"fromEnd", true}}));
}

TEST_F(Lenient, AProgramCannotPassByPrintingManyNumbers) {
  writeProducts();
  for (const char* printing :
       {"print(*range(100))", "print(14, 21, 35, 56, 91)", "print(a + b, a - b, a, b)",
        "print(*([0] * (a % 3)), a * b, *([0] * (a % 4)))", "print('Product', a * b + (a == 8))"}) {
    const Judgement row = leniently(std::string(kReadsPair) + printing);
    EXPECT_EQ(row.verdict, "WA") << printing;
    EXPECT_THAT(row.findings, Has<fact::NoReadingHolds>()) << printing;
  }
}

TEST_F(Lenient, FindsHowTheInputIsWantedAndSaysSo) {
  writeProducts();
  const Judgement apart = leniently("a = int(input('a? '))\nb = int(input('b? '))\nprint(a * b)");
  EXPECT_EQ(apart.verdict, "AC");
  EXPECT_THAT(apart.findings, Has<fact::InputGiven>({{"oneValueALine", true}}));
  const Judgement counting =
      leniently("for _ in range(int(input())):\n  a, b = map(int, input().split())\n  print(a * b)");
  EXPECT_EQ(counting.verdict, "AC");
  EXPECT_THAT(counting.findings, Has<fact::InputGiven>({{"startsWithCount", true}}));
}

TEST_F(Lenient, ColoursOtherScriptsAndALastQuestionAreNoFault) {
  writeProducts();
  for (const char* printing :
       {"print(f'\\x1b[1;32m{a * b}\\x1b[0m')", "print(f'积是{a * b}。')", "print('Product', a * b * 1.0)",
        "print(a * b)\ninput('Press Enter to exit')", "print(a * b)\nwhile input('Again? ') != 'n': pass"})
    EXPECT_EQ(leniently(std::string(kReadsPair) + printing).verdict, "AC") << printing;
}

TEST_F(Lenient, AListIsTakenWholeOrNotAtAll) {
  for (const auto& [input, answer] : std::map<std::string, std::string>{
           {"2 1", "1 2"}, {"9 5 7", "5 7 9"}, {"4", "4"}, {"8 3 6 1", "1 3 6 8"}})
    writeTest(input, input, answer);
  const std::string reads = "a = list(map(int, input().split()))\n";
  EXPECT_EQ(leniently(reads + "print(len(a))\nprint(*sorted(a))").verdict, "AC");
  EXPECT_EQ(leniently(reads + "print('Original:', a)\nprint('Sorted:', sorted(a))").verdict, "AC");
  for (const char* printing :
       {"print('Sorted:', *sorted(a), 0)", "print(min(a), *sorted(a))", "for x in sorted(a) + [0]: print(x)",
        "print(end='Values? ')\nfor x in [0] + sorted(a): print([x])", "print(sorted(a))\nprint(a)"})
    EXPECT_EQ(leniently(reads + printing).verdict, "WA") << printing;
}

TEST_F(Lenient, AWrongProgramFailsOnTheInputThatItWasWrittenFor) {
  writeProducts();
  const Judgement row = leniently("a = int(input())\nb = int(input())\nprint(a + b)");
  EXPECT_EQ(row.verdict, "WA");
  EXPECT_THAT(row.findings, Has<fact::NoReadingHolds>({{"mayBeRight", false}}));
}

TEST_F(Lenient, AClassGetsNoMarkForAnOutputThatCannotBeReadForSure) {
  writeProducts();
  write("d/unclear.py", kReadsPair + std::string("print(*range(a), a * b, *range(a))"));
  write("d/traced.py",
        kReadsPair + std::string("for i in range(a + 1): print(i * b)\nprint('The product is', 0)"));
  write("d/wrong.py", kReadsPair + std::string("print('The product is', a + b)"));
  const auto students = nlohmann::json::parse(
      kata(splitWords("grade p d --out o --lenient --no-explain --format json")).out)["students"];
  EXPECT_THAT(students[0]["warnings"].dump(), HasSubstr("among other numbers"));
  EXPECT_EQ(students[1]["review"].size(), 1);
  EXPECT_TRUE(students[2]["review"].empty());
}

TEST_F(Lenient, TooFewDifferentAnswersFixNoReading) {
  for (const int n : {1, 2, 3, 4}) writeTest(std::to_string(n), std::to_string(n), n % 2 == 0 ? "YES" : "NO");
  const std::string script = "print('Even?', 'yes' if int(input()) % 2 == 0 else 'no')";
  const Judgement few = leniently(script);
  EXPECT_EQ(few.verdict, "WA");
  EXPECT_THAT(few.findings, Has<fact::TooFewAnswers>({{"different", 2}, {"mayBeRight", true}}));
  EXPECT_EQ(leniently("print('YES' if int(input()) % 2 == 0 else 'NO')").verdict, "AC");
  for (int n = 5; n <= 12; ++n) writeTest(std::to_string(n), std::to_string(n), n % 2 == 0 ? "YES" : "NO");
  EXPECT_EQ(leniently(script).verdict, "AC");
  EXPECT_EQ(leniently("input()\nprint('yes or no')").verdict, "WA");
}

TEST_F(Lenient, ReadsAProgramForADeclaredFunction) {
  const std::string reads =
      "import itertools\nn = int(input('How many? '))\nitems = list(map(int, input('Items: ').split())) if n "
      "else []\n";
  const std::string prints = "for s in itertools.combinations(items, k): print('Subset:', list(s))\n";
  EXPECT_EQ(leniently(reads + "for k in range(n + 1):\n  " + prints, "subsets").verdict, "AC");
  EXPECT_NE(leniently(reads + "for k in range(1, n + 1):\n  " + prints, "subsets").verdict, "AC");
}

constexpr const char* kCountsQueens = R"(
def count(free, left, right):
    total, safe = int(free == 0), free & ~(left | right)
    while safe:
        bit = safe & -safe
        safe ^= bit
        total += count(free ^ bit, (left | bit) << 1, (right | bit) >> 1)
    return total
def boards(n): return count((1 << n) - 1, 0, 0)
)";

TEST_F(Lenient, TheCountNeedNotBeTheLastNumber) {
  for (const char* rest :
       {"print('Solutions:', boards(int(input('N: '))))\nprint('Took 0.25 s')",
        "n = int(input())\nprint(f'{boards(n)} boards hold {n} queens')",
        "total = boards(int(input()))\nprint(f'{total} found' if total else 'No solution exists')",
        "for _ in range(int(input())): print(boards(int(input())))"})
    EXPECT_EQ(leniently(kCountsQueens + std::string(rest), "n-queens-count").verdict, "AC") << rest;
}

constexpr const char* kPlacesQueens = R"(
import sys
n = int(input('N: '))
if n in (2, 3):
    print('There is no solution.')
    sys.exit(1)
evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
if n % 6 == 2: odds = [3, 1] + odds[3:] + [5]
if n % 6 == 3: evens, odds = evens[1:] + [2], odds[2:] + [1, 3]
print(evens + odds)
)";

TEST_F(Lenient, AnUnreadSeedAndAnExitCodeAreNoted) {
  const Judgement row = leniently(kPlacesQueens, "n-queens-one");
  EXPECT_EQ(row.verdict, "AC");
  EXPECT_THAT(row.findings,
              AllOf(Has<fact::InputGiven>({{"oneValueALine", true}}), Has<fact::ExitCodeIgnored>()));
  const std::string crashes = replaceAll(kPlacesQueens, "sys.exit(1)", "raise ValueError(n)");
  EXPECT_EQ(leniently(crashes, "n-queens-one").verdict, "RE");
}

TEST_F(Lenient, OneLuckyTestIsNoReasonToSpeakOfANumberOfTests) {
  const std::string script = "n = int(input().split()[0])\nfor _ in range(n): print('Q ' * n)";
  const Judgement row = submitted({"n-queens-one", write("mine.py", script), "--lenient"}).at(0);
  EXPECT_EQ(row.verdict, "WA");
  EXPECT_THAT(row.findings, AllOf(Not(Has<fact::ReadsCount>()), Not(Has<fact::InputGiven>())));
}

TEST_F(Lenient, TurboHeadersWorkWithANote) {
  writeDoubleProblem();
  write(
      "old.cpp",
      "#include <iostream.h>\n#include <conio.h>\nvoid main() { clrscr(); int n; cin >> n; cout << 2 * n; }");
  const Judgement row = submitted({"double", "old.cpp", "--lenient"}).at(0);
  EXPECT_EQ(row.verdict, "AC");
  EXPECT_THAT(valuesOf<fact::WindowsHabits>(row.findings).dump(), HasSubstr("iostream.h"));
}

TEST(AnswerPlaces, AListThatIsCutNeverPassesForAnEmptyOne) {
  const AnswerShape shape = shapeOfAnswers({"1 2\n", "\n"});
  for (const auto kind : {AnswerPlace::Kind::Values, AnswerPlace::Kind::Lines})
    EXPECT_EQ(answerAt(Problem(), shape, {.kind = kind, .before = 1}, "7\n8\n"), "7\n8\n");
}

TEST(AnswerPlaces, OneOfThemFindsTheAnswerInAnySurroundingsOfFixedShape) {
  std::mt19937 random(23);
  const Words noise{"Enter N: ",    "took 0.25 s\n", "step 3 of 4\n", "-----\n",
                    "(version 2) ", "Résultat = ",   "\r\n"};
  const Problem problem;
  for (int round = 0; round < 200; ++round) {
    const std::string before = noise[random() % noise.size()] + noise[random() % noise.size()];
    const std::string& after = noise[random() % noise.size()];
    Words answers;
    for (int test = 0; test < 4; ++test) answers.push_back(std::to_string(random() % 90000 + 10) + "\n");
    const AnswerShape shape = shapeOfAnswers(answers);
    const auto holds = [&](const AnswerPlace& place) {
      return std::all_of(answers.begin(), answers.end(), [&](const std::string& answer) {
        return answerAt(problem, shape, place, before + answer + after) == answer;
      });
    };
    const auto places = answerPlaces(shape, before + answers[0] + after);
    EXPECT_TRUE(std::any_of(places.begin(), places.end(), holds)) << before << "|" << after;
  }
}

}  // namespace
}  // namespace kata
