#include "judge/model/signature.hpp"

#include <random>

#include "judge/model/value.hpp"
#include "judge/support/errors.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

Signature randomSignature(std::mt19937& random) {
  const auto type = [&] {
    return Type{static_cast<Scalar>(1 + random() % 7), static_cast<int>(random() % 5)};
  };
  Signature signature{type(), "solve_" + std::to_string(random() % 100)};
  for (std::size_t i = 0, count = 1 + random() % kMostParameters; i < count; ++i)
    signature.parameters.push_back({type(), "p" + std::to_string(i)});
  return signature;
}

TEST(Signature, IsReadBackFromItsSpellingWithAnyBlanks) {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    const Signature signature = randomSignature(random);
    std::string text;
    for (const char c : spelled(signature))
      text += !isNamePart(c) && random() % 3 == 0 ? std::string{' ', c, '\t'} : std::string{c};
    EXPECT_EQ(parseSignature(text), signature) << text;
  }
}

TEST(Signature, ThatIsDamagedIsRefusedOrReadAsWritten) {
  std::mt19937 random(2);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text = spelled(randomSignature(random));
    text[random() % text.size()] = "[](), x0\xff"[random() % 9];
    try {
      EXPECT_EQ(replaceAll(spelled(parseSignature(text)), " ", ""), replaceAll(text, " ", ""));
    } catch (const UsageError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 1000);
}

TEST(Signature, HasLimits) {
  for (const char* text : {"", "int f(int a, int a)", "int f(void a)", "int[][][][][] f(int a)", "void f()"})
    EXPECT_THROW(parseSignature(text), UsageError) << text;
}

TEST(Values, ThatDoNotFitAreRefusedWithTheirLine) {
  const auto parameters = parseSignature("int f(int a, ulong[] b, char c)").parameters;
  EXPECT_EQ(parseValues("-2147483648\n[18446744073709551615]\n\"x\"", parameters).size(), 3U);
  for (const auto& [text, line] : {std::pair{"2147483648\n[]\n\"x\"", 1},
                                   {"1.5\n[]\n\"x\"", 1},
                                   {"1\n[-1]\n\"x\"", 2},
                                   {"1\n[[1]]\n\"x\"", 2},
                                   {"1\n[1,banana]\n\"x\"", 2},
                                   {"1\n[18446744073709551616]\n\"x\"", 2},
                                   {"1\n[]\n\"xy\"", 3},
                                   {"1\n[]\n\"x\"\n4", 4},
                                   {"1 []", 1}}) {
    const std::string given = text;
    EXPECT_THAT([&] { parseValues(given, parameters); },
                testing::ThrowsMessage<UsageError>(HasSubstr("line " + std::to_string(line))))
        << text;
  }
}

}  // namespace
}  // namespace kata
