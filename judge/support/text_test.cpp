#include <random>

#include "judge/support/csv.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

using namespace std::string_literals;

TEST(Encoding, AMarkPicksItAndOtherBytesPassThrough) {
  EXPECT_EQ(cleanText("\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\0\xDE"s), "é\n😀\n");
  EXPECT_EQ(cleanText("\xFE\xFF\0a"s), "a\n");
  EXPECT_EQ(cleanText("caf\xE9\r"), "caf\xE9\n");
  EXPECT_THAT([] { requireText("a\0b\0"s, "mine.cpp"); },
              testing::ThrowsMessage<UsageError>(HasSubstr("UTF-16 without a byte-order mark")));
}

TEST(Encoding, PiecesMayEndAnywhere) {
  const std::string bytes = "\xFF\xFE\xE9\0\x3D\xD8\0\xDEz\0"s;
  for (std::size_t cut = 2; cut <= bytes.size(); ++cut) {
    Decoder decoder;
    const std::string first = decoder.read(bytes.substr(0, cut));
    EXPECT_EQ(first + decoder.read(bytes.substr(cut)), "é😀z");
    EXPECT_TRUE(decoder.complete());
  }
}

TEST(Encoding, AnInputThatMayBeDataArrivesAsItIs) {
  for (const std::string& data : {"a\0b\0"s, "a\rb\r\n"s, "a\x1A"s, "\xFF\xFE\0\0"s})
    EXPECT_EQ(cleanInput(data), data);
  EXPECT_EQ(cleanInput("\xEF\xBB\xBF"
                       "1\r\n2"),
            "1\n2\n");
}

TEST(Encoding, WidthIsInColumns) {
  EXPECT_EQ(displayWidth("张三"), 4U);
  EXPECT_EQ(displayWidth("e\u0301é"), 2U);
}

TEST(Csv, AnyCellsReadBack) {
  std::mt19937 random(3);
  const Words pieces{"a", ",", ";", "\"", "\n", "é", "b c", "\t"};
  for (int round = 0; round < 1000; ++round) {
    Words cells;
    for (int i = 0; i < 3; ++i)
      cells.push_back("x" + pieces[random() % pieces.size()] + pieces[random() % pieces.size()] + "y");
    const auto records =
        parseCsv("a,b\n\n" + csvCell(cells[0]) + "," + csvCell(cells[1]) + "," + csvCell(cells[2]), "t.csv");
    ASSERT_EQ(records.size(), 2U);
    ASSERT_EQ(records[1].cells, cells);
  }
  EXPECT_EQ(parseCsv("a\tb\tc\n1\t\t3\n", "t.tsv").at(1).cells, (Words{"1", "", "3"}));
  EXPECT_THROW(parseCsv("a,\"b\n", "t.csv"), UsageError);
}

}  // namespace
}  // namespace kata
