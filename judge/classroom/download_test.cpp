#include "judge/classroom/download.hpp"

#include <random>

#include "judge/model/facts/marks.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class Layouts : public FolderTest {
 protected:
  // Each file holds its own name. Returns a new folder.
  fs::path downloadOf(const Words& names) {
    const std::string folder = "d" + std::to_string(++downloads_);
    for (const std::string& name : names) write(folder + "/" + name, name);
    return path(folder);
  }

  static std::string listed(const Download& download) {
    Words lines;
    for (const Student& student : download.students) {
      Words files;
      for (const auto& file : student.files) files.push_back(file.name);
      lines.push_back(join({student.name, student.id, student.late ? "late" : "", join(files, ","),
                            join(student.earlier, ",")},
                           "|"));
    }
    return join(lines, "\n");
  }

  std::string read(const Words& names, const Gradebook* gradebook = nullptr) {
    return listed(readDownload(downloadOf(names), gradebook));
  }

 private:
  int downloads_ = 0;
};

auto RefusesWith(const std::string& words) {
  return testing::ThrowsMessage<std::runtime_error>(HasSubstr(words));
}

TEST_F(Layouts, OfMoodle) {
  EXPECT_EQ(
      read({"A_B C_12_assignsubmission_file_my_a.cpp", "Participant_13_assignsubmission_file/x/b.c",
            "Default group_assignsubmission_file/c.c", "Typed_14_assignsubmission_onlinetext/onlinetext.html",
            "notes.txt"}),
      "A_B C|12|my_a.cpp\nDefault group|Default group|c.c\nParticipant|13|x/b.c\nTyped|14|onlinetext.html");
}

TEST_F(Layouts, OfCanvas) {
  EXPECT_EQ(read({"aa_LATE_7_90_main-1.cpp", "aa_LATE_7_92_my_part-2.h", "LATE_anon_x9Z_93_q-1.py",
                  "LATE_anon_x9Z_94_q-2.py"}),
            "aa|7|late|main.cpp,my_part.h,my_part-2.h\nanon|x9Z|late|q-1.py,q-2.py");
  EXPECT_EQ(read({"team_2_303_9003_lab.py", "bo_304_text.html", "cy_305_9005_1_lab.py",
                  "di_306_9006_a_1_2_b.py", "ed_307_9007_a.py"}),
            "bo|304|text.html\ncy|305|1_lab.py\ndi|306|a_1_2_b.py\ned|307|a.py\nteam_2|303|lab.py");
  const Download twins = readDownload(downloadOf({"aa_301_9001_lab.py", "aa_301_9002_lab-2.py"}));
  EXPECT_EQ(listed(twins), "aa|301|lab.py,lab-2.py");
  EXPECT_TRUE(twins.students[0].warnings.at(0).is<fact::NumberedTwins>());
}

TEST_F(Layouts, OfBlackboardInAnyLanguage) {
  for (const std::string word : {"attempt", "poging"}) {
    const std::string first = "Lab_1_j_d_" + word + "_2020-03-21-23-10-05";
    const fs::path folder = downloadOf({first + "_a.c", "Lab_1_j_d_" + word + "_2020-03-22-01-00-00_my_b.c",
                                        "Lab_1_k_d_" + word + "_2020-03-21-23-10-05_a.c"});
    writeFile(folder / (first + ".txt"), "\xEF\xBB\xBFNaam: First (Nick) Last (j_d)\r\n");
    EXPECT_EQ(listed(readDownload(folder)),
              "First (Nick) Last|j_d|my_b.c|a.c (2020-03-21-23-10-05)\nk_d|k_d|a.c");
  }
}

TEST_F(Layouts, OfFoldersAndFiles) {
  const fs::path folder =
      downloadOf({"one/a.c", "one/.git/HEAD", "two.tar.gz", "three.py.txt", "j.c.py", "j.py", "README.md"});
  fs::create_directory(folder / "empty");
  EXPECT_EQ(listed(readDownload(folder)),
            "empty|empty\nj|j|j.py\nj.c|j.c|j.c.py\none|one|.git,a.c\nthree|three|three.py.txt\ntwo|two|two."
            "tar.gz");
}

TEST_F(Layouts, NumbersInStudentsOwnNamesMergeNobody) {
  for (const Words& names : {Words{"al_2026_10_12.py", "bo_2026_10_12.py"},
                             {"al_2026_10_12.py", "bo_2025_11_3.py"},
                             {"al_12_10_2026.py", "bo_12_11_2026.py"},
                             {"al_1_2_lab.py", "bo_1_2_lab.py"},
                             {"ai_lab_al_2026-03-02-09-00-00_a.py", "ai_lab_bo_2026-03-02-09-00-00_a.py",
                              "ai_lab_cy_2026-03-02-09-00-00_a.py"}}) {
    const Download download = readDownload(downloadOf(names));
    EXPECT_EQ(download.layout, Layout::Folders) << names[0];
    EXPECT_EQ(download.students.size(), names.size());
  }
}

TEST_F(Layouts, ADoubtIsNamedUnlessTheGradebookOrTheUserSettlesIt) {
  const fs::path folder =
      downloadOf({"al_20261012_1530_a.py", "al_20261012_1531_b.py", "bo_20261013_900_a.py"});
  EXPECT_THAT([&] { readDownload(folder); }, RefusesWith("--layout"));
  EXPECT_EQ(readDownload(folder, nullptr, Layout::Canvas).students.size(), 2);
  EXPECT_EQ(readDownload(folder, nullptr, Layout::Folders).students.size(), 3);
  const Gradebook canvas(path(write("g.csv", "Student,ID,Lab (1)\nAl,20261012,\n")), "");
  EXPECT_EQ(readDownload(folder, &canvas).layout, Layout::Canvas);
  EXPECT_THAT(
      [&] {
        read({"al_7_70_a.py", "bo_7_71_a.py", "cy_8_72_a.py", "di_9_73_a.py"});
      },
      RefusesWith("both have the id 7"));
  EXPECT_THAT([&] { read({"cy_8_72_a.py"}, &canvas); }, RefusesWith("matches nobody"));
  EXPECT_THAT([&] { readDownload(folder, nullptr, Layout::Moodle); }, RefusesWith("no student's work"));
  EXPECT_THAT([] { parseLayout("sakai"); }, RefusesWith("blackboard or folders"));
}

TEST_F(Layouts, ARowThatIsInDoubtIsNobodys) {
  const Gradebook moodle(
      path(write("m.csv", "Identifier,Full name,Grade\nParticipant 11,Al One,\nParticipant 12,Bo Two,\n")),
      "");
  const Download teams = readDownload(
      downloadOf({"Red Team_11_assignsubmission_file/a.py", "Blue-Bo Two_12_assignsubmission_file/a.py"}),
      &moodle);
  EXPECT_EQ(teams.matches[0].students.size(), 1);
  EXPECT_TRUE(teams.matches[1].students.empty());
  EXPECT_TRUE(teams.matches[1].doubt.value().is<fact::NameDiffers>());

  const Gradebook blackboard(path(write("b.csv", "Username,Lab |1\nal,\n")), "");
  for (const Match& match : readDownload(downloadOf({"Al.py", "al.py"}), &blackboard).matches)
    EXPECT_TRUE(match.doubt.value().is<fact::SharedRow>());

  const Gradebook canvas(path(write("c.csv", "Student,ID,Lab (1)\nAl,2,\nBo,303,\n")), "");
  EXPECT_TRUE(readDownload(downloadOf({"team_2_303_9003_a.py"}), &canvas)
                  .students[0]
                  .review.at(0)
                  .is<fact::DoubtfulId>());
}

// A class with awkward names, as one system would write it.
struct MadeUpClass {
  MadeUpClass(Layout layout, bool hasTeams, std::mt19937& random) {
    const Words pieces = splitWords("_ _ _ 1 2 22 2026 10 LATE anon al bo -1 é team attempt file");
    const auto someText = [&] {
      std::string text;
      for (auto count = random() % 5; count > 0; --count) text += pieces[random() % pieces.size()];
      return text;
    };
    const std::map<Layout, std::string> headings{{Layout::Moodle, "Identifier,Full name,Group,Grade\n"},
                                                 {Layout::Canvas, "Student,ID,Lab (1)\n"},
                                                 {Layout::Blackboard, "Username,Lab |1\n"},
                                                 {Layout::Folders, "Username,Lab |1\n"}};
    gradebook = headings.at(layout);
    const std::string assignment = "Lab" + someText();
    for (int i = 0; i < 6; ++i) {
      const std::string name = "s" + someText() + static_cast<char>('a' + i);
      const std::string number = std::to_string(20 + i);
      const std::string id = layout == Layout::Moodle || layout == Layout::Canvas ? number : name;
      if (layout == Layout::Moodle)
        gradebook += "Participant " + id + (hasTeams ? ",Member," + name : "," + name + ",") + ",\n";
      if (layout == Layout::Canvas) gradebook += name + "," + id + ",\n";
      if (id == name) gradebook += id + ",\n";
      for (int k = 0; k < 2; ++k) {
        const std::string file = someText() + static_cast<char>('x' + k) + ".py";
        const std::string moodleId = hasTeams ? std::to_string(20 + (i + 1) % 6) : id;
        const std::map<Layout, std::string> paths{
            {Layout::Moodle, name + "_" + moodleId + "_assignsubmission_file_/" + file},
            {Layout::Canvas, name + "_" + id + "_" + std::to_string(90000 + 2 * i + k) + "_" + file},
            {Layout::Blackboard, assignment + "_" + id + "_attempt_2026-03-02-09-00-00_" + file},
            {Layout::Folders, name + "/" + file}};
        names.push_back(paths.at(layout));
        ownerOf[names.back()] = plainId(id);
      }
    }
  }

  Words names;
  std::string gradebook;
  std::map<std::string, std::string> ownerOf;
};

TEST_F(Layouts, WithAnyNamesNobodyMergesNoFileIsLostAndNoMarkStrays) {
  std::mt19937 random(23);
  int read = 0;
  int matched = 0;
  for (int round = 0; round < 300; ++round) {
    const MadeUpClass made(static_cast<Layout>(round % 4), round % 8 == 0, random);
    SCOPED_TRACE(join(made.names, "\n"));
    const Gradebook gradebook(path(write("g.csv", made.gradebook)), "");
    const bool usesGradebook = round % 3 != 0;
    std::optional<Download> download;
    try {
      download.emplace(readDownload(downloadOf(made.names), usesGradebook ? &gradebook : nullptr));
    } catch (const std::runtime_error& error) {
      EXPECT_THAT(error.what(), HasSubstr("--layout"));
      continue;
    }
    ++read;
    std::size_t files = download->unclaimed.size();
    for (std::size_t i = 0; i < download->students.size(); ++i) {
      const Student& student = download->students[i];
      files += student.files.size() + student.earlier.size();
      const std::string& owner = made.ownerOf.at(readFile(student.files.at(0).path));
      for (const NamedFile& file : student.files) EXPECT_EQ(made.ownerOf.at(readFile(file.path)), owner);
      const Match& match = download->matches[i];
      if (match.doubt || !student.review.empty()) continue;
      for (const Enrolled* enrolled : match.students) EXPECT_EQ(enrolled->id, owner);
      matched += static_cast<int>(match.students.size());
    }
    EXPECT_EQ(files, made.names.size());
  }
  // To refuse everything would be safe too.
  EXPECT_GT(read, 290);
  EXPECT_GT(matched, 6 * 190);
}

}  // namespace
}  // namespace kata
