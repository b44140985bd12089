// Replays the commands in testing/released, which were recorded from released programs. Every exit code and
// field must still be there. A value that varies, or is only wording, was recorded as its type: "<number>".
#include <nlohmann/json.hpp>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

void expectWithin(const nlohmann::json& then, const nlohmann::json& now, const std::string& where) {
  if (then.is_object()) {
    for (const auto& [key, value] : then.items()) {
      ASSERT_TRUE(now.contains(key)) << where << "." << key;
      expectWithin(value, now[key], where + "." + key);
    }
  } else if (then.is_array()) {
    ASSERT_EQ(then.size(), now.size()) << where;
    for (std::size_t i = 0; i < then.size(); ++i) expectWithin(then[i], now[i], where);
  } else if (then != "<" + std::string(now.type_name()) + ">") {
    EXPECT_EQ(then, now) << where;
  }
}

using Released = FolderTest;

TEST_F(Released, CommandsKeepTheirExitCodesAndFields) {
  const auto recordings = visibleEntries(sourcePath("judge/testing/released"));
  ASSERT_FALSE(recordings.empty());
  for (const auto& file : recordings) {
    const auto recording = nlohmann::json::parse(readFile(file));
    for (const auto& [name, text] : recording.at("files").items()) write(name, text.get<std::string>());
    for (const auto& then : recording.at("runs")) {
      const std::string command = then.at("command");
      const Words words = splitWords(command);
      const Finished now =
          run(builtProgram(words[0]), {words.begin() + 1, words.end()}, then.value("input", ""));
      EXPECT_EQ(now.code, then.at("exit")) << command << "\n" << now;
      EXPECT_THAT(now.out, testing::StartsWith(then.value("opening", ""))) << command;
      if (then.contains("json")) expectWithin(then["json"], nlohmann::json::parse(now.out), command);
    }
  }
}

}  // namespace
}  // namespace kata
