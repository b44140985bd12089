// For tests of `kata replay`.
#pragma once

#include "judge/testing/harness.hpp"

namespace kata {

class ReplayTest : public FolderTest {
 protected:
  ReplayTest() {
    writeDoubleProblem();
    const std::string python = environmentVariable("KATA_TEST_PYTHON");
    if (!python.empty()) environment.push_back("PYTHON=" + python);
  }

  nlohmann::json replayed(const Words& arguments, const std::string& input = "") const {
    const Finished finished = kata(Words{"replay", "--format", "json"} + arguments, input);
    EXPECT_EQ(finished.code, 0) << finished;
    return nlohmann::json::parse(finished.out);
  }

  static FoundFacts factsOf(const nlohmann::json& replay) { return {replay.at("findings")}; }

  // The last value of each variable of this function.
  static nlohmann::json variablesOf(const nlohmann::json& replay, const std::string& function) {
    nlohmann::json variables = nlohmann::json::object();
    for (const auto& step : replay.at("steps")) {
      if (step["call"].is_number() && replay["calls"][step["call"].get<int>()]["function"] == function)
        variables.update(step["changed"]);
    }
    return variables;
  }

  // One field of each call of this function.
  static nlohmann::json ofCalls(const nlohmann::json& replay, const std::string& function,
                                const char* field) {
    nlohmann::json fields = nlohmann::json::array();
    for (const auto& call : replay.at("calls")) {
      if (call["function"] == function) fields.push_back(call[field]);
    }
    return fields;
  }

  // `wanted` is a JSON object. Variables that it does not name may be anything.
  static void expectVariables(const nlohmann::json& variables, const std::string& wanted) {
    const auto parsed =
        nlohmann::json::parse(replaceAll(wanted, "UNSET", R"x({"(not shown)": "not set yet"})x"));
    for (const auto& [name, value] : parsed.items())
      EXPECT_EQ(variables.value(name, nlohmann::json("none")), value) << name;
  }

  // Writes a page, and returns what the script returns there. The script has `page`, and the helpers below.
  std::string onPage(const Words& arguments, const std::string& script, int width = 1200) const {
    const Finished finished = kata(Words{"replay", "--html", "page.html"} + arguments);
    EXPECT_EQ(finished.code, 0) << finished;
    constexpr const char* kHelpers = R"(
      const all = (selector) => [...page.querySelectorAll(selector)];
      const text = (selector) => all(selector).map((found) => found.textContent).join("|");
      const press = (key) => page.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
      const slider = page.getElementById("slider");
      const slideTo = (step) => { slider.value = step; slider.dispatchEvent(new Event("input")); };
      const board = () => all("#board .square").map((square) => square.textContent || ".").join("");
      const boards = () => [...new Set(Array.from({length: +slider.max + 1}, (_, step) => (slideTo(step), board())))];
    )";
    return inBrowser("page.html",
                     std::string("(() => { try {") + kHelpers + script + "} catch (e) { return e } })()",
                     width);
  }
};

}  // namespace kata
