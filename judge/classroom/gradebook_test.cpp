#include "judge/classroom/gradebook.hpp"

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

using Gradebooks = FolderTest;

TEST_F(Gradebooks, KeepEveryOtherCell) {
  Gradebook moodle(
      path(write("m.csv",
                 "\xEF\xBB\xBFIdentifier;Full name;Grade;Maximum Grade;Feedback comments\r\nParticipant "
                 "1;\"Zoë; \"\"Z\"\"\r\nR\";;10,00;\r\nParticipant 2; =B ;3;10,00;\r\n")),
      "");
  EXPECT_EQ(moodle.maximum(), 10);
  moodle.setMark(*moodle.find("1"), 7.5);
  moodle.setComment(*moodle.find("1"), "Good");
  EXPECT_EQ(moodle.find("9"), nullptr);
  EXPECT_EQ(moodle.text(), replaceAll(readFile(path("m.csv")), ";;10,00;", ";7,5;10,00;Good"));

  write("c.csv",
        "Student,ID,Lab 1 (11),Lab 10 (12)\n,,Manual Posting,\n    Points Possible,,\"1,000.00\",9\n\"B, "
        "A\",7,,1\nC,8,EX,\n");
  EXPECT_THAT([&] { Gradebook(path("c.csv"), ""); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("ambiguous")));
  Gradebook canvas(path("c.csv"), "lab 1");
  EXPECT_EQ(canvas.maximum(), 1000);
  canvas.setMark(*canvas.find("7"), 4.5);
  EXPECT_EQ(canvas.text(), replaceAll(readFile(path("c.csv")), "7,,1", "7,4.5,1"));

  const std::string tabs =
      "Last Name\tUsername\tTotal [Total Pts: up to 10] |1\tQuiz 3 [Total Pts: 1,000 Score] |664617\nA, "
      "B\tS5\t\tNeeds Grading\n";
  std::string wide = "\xFF\xFE";
  for (const char c : tabs) wide += {c, '\0'};
  Gradebook blackboard(path(write("b.xls", wide)), "");
  EXPECT_EQ(blackboard.maximum(), 1000);
  EXPECT_EQ(blackboard.cellsOf(*blackboard.find("s5")).mark, "");
  blackboard.setMark(*blackboard.find("s5"), 10);
  EXPECT_EQ(blackboard.text(), "\xEF\xBB\xBF" + replaceAll(tabs, "Needs Grading", "10"));
}

TEST_F(Gradebooks, MoodlesColumnsAreFoundInAnyLanguage) {
  const std::string text =
      "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert,Feedback als Kommentar\n"
      "Teilnehmer/in4,Al,Abgegeben - 2 Tage zu spät,1,,\"20,00\",-,\n"
      "Teilnehmer/in5,Bo,Abgegeben - Verlängert bis 3. März 2026,1,\"20,00\",\"20,00\",-,Gut\n";
  Gradebook german(path(write("g.csv", text)), "");
  EXPECT_EQ(german.maximum(), 20);
  EXPECT_EQ(Gradebook(path(write("titled.csv", "sep=,\nÜbung 2\n" + text)), "").column(), "Bewertung");
  const Enrolled& al = *german.find("4");
  EXPECT_EQ(al.name, "Al");
  EXPECT_EQ(al.groups, Words{"1"});
  EXPECT_EQ(al.late, true);
  EXPECT_EQ(german.find("5")->late, false);
  german.setMark(al, 7.5);
  german.setComment(al, "Fine");
  EXPECT_EQ(german.text(), replaceAll(text, "1,,\"20,00\",-,", "1,\"7,5\",\"20,00\",-,Fine"));
  EXPECT_THAT([&] { Gradebook(path(write("x.csv", "Achternaam,Gebruikersnaam\nEen,al\n")), ""); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("in English")));
}

TEST_F(Gradebooks, NumbersAreReadAsPeopleWriteThem) {
  const Gradebook canvas(path(write("c.csv", "Student,ID,Lab (1)\nStudent 1,7,\n")), "");
  for (const auto& [cell, number] : std::map<std::string, double>{
           {"7.5", 7.5}, {"7,5", 7.5}, {"1,000", 1000}, {"1,000.50", 1000.5}, {"1.000,50", 1000.5}})
    EXPECT_EQ(canvas.numberIn(cell), number) << cell;
  EXPECT_EQ(canvas.numberIn("EX"), std::nullopt);
}

}  // namespace
}  // namespace kata
