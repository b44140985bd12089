// The steps of the study. report/run puts them together.
#include "judge/support/console.hpp"
#include "report/study/measure.hpp"
#include "report/study/render.hpp"

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() == 2 && (arguments[0] == "measure" || arguments[0] == "measure-quickly")) {
    const study::Scale scale = arguments[0] == "measure" ? study::Scale() : study::kQuick;
    study::recordMachine(arguments[1], scale);
    study::measureBlindSearch(arguments[1], scale);
    study::measureLocalSearch(arguments[1], scale);
    kata::showStatus("");
    return 0;
  }
  if (arguments.size() == 4 && arguments[0] == "render") {
    study::render(arguments[1], arguments[2], arguments[3]);
    return 0;
  }
  kata::warn("usage: study measure|measure-quickly DATA, or study render REPORT DATA OUTPUT", "study");
  return 2;
} catch (const std::exception& error) {
  kata::warn(error.what(), "study");
  return 3;
}
