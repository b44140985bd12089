// The steps of the study. report/run puts them together.
#include "judge/support/command_line.hpp"
#include "judge/support/console.hpp"
#include "report/study/measure.hpp"
#include "report/study/render.hpp"

namespace {

int measureCommand(const kata::CommandLine& line) {
  const study::Scale scale = line.command == "measure" ? study::Scale() : study::kQuick;
  study::recordMachine(line.operands[0], scale);
  study::measureBlindSearch(line.operands[0], scale);
  study::measureLocalSearch(line.operands[0], scale);
  study::measureMoves(line.operands[0], scale);
  kata::showStatus("");
  return 0;
}

int movesCommand(const kata::CommandLine& line) {
  study::measureMoves(line.operands[0], {});
  return 0;
}

int renderCommand(const kata::CommandLine& line) {
  study::render(line.operands[0], line.operands[1], line.operands[2]);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<kata::Command> commands{
      {"measure", "DATA", 1, 1, "", "", "collect every sample", "measure samples", measureCommand},
      {"measure-quickly", "DATA", 1, 1, "", "", "collect a few", "measure-quickly samples", measureCommand},
      {"count-moves", "DATA", 1, 1, "", "", "collect only those without times", "count-moves samples",
       movesCommand},
      {"render", "REPORT DATA OUTPUT", 3, 3, "", "", "write the text and the figures' scripts",
       "render report samples drawn", renderCommand}};
  const kata::CommandGroup all{"Commands:", "measure measure-quickly count-moves render"};
  return kata::runFrame({"study", "The steps of report/run.", commands, {all}}, {argv, argv + argc});
}
