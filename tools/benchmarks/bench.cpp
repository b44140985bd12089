#include "tools/benchmarks/bench.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>

#include "judge/support/console.hpp"
#include "judge/support/text.hpp"

namespace bench {
namespace {

double peakMiBOf(pid_t pid) {
  std::ifstream status(fmt::format("/proc/{}/status", pid));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::stod(line.substr(6)) / 1024;
  }
  return 0;
}

// On a shared machine, a third digit of a ratio is only noise.
std::string withTwoDigits(double ratio) {
  const int lastDigit = static_cast<int>(std::floor(std::log10(ratio))) - 1;
  const double unit = std::pow(10.0, lastDigit);
  return fmt::format("{:.{}f}", std::round(ratio / unit) * unit, std::max(0, -lastDigit));
}

std::string worded(const Timing& timing) {
  const double unit = timing.most < 1 ? 1000 : 1;
  const std::string spread =
      timing.runs > 1 ? fmt::format(" ({:.3g}–{:.3g})", unit * timing.least, unit * timing.most) : "";
  return fmt::format("{:.3g} {}{}", unit * timing.median, unit > 1 ? "ms" : "s", spread);
}

}  // namespace

Bench::Bench(fs::path checkout) : root(std::move(checkout)) {
  fs::create_directory(scratch.path() / "tmp");
  setenv("XDG_CACHE_HOME", (scratch.path() / "cache").c_str(), 1);
  setenv("XDG_STATE_HOME", (scratch.path() / "state").c_str(), 1);
  setenv("TMPDIR", (scratch.path() / "tmp").c_str(), 1);
  // The interpreter itself: a version manager's script would slow the plain loops, and hide the judge's own
  // time.
  const std::string chosen = kata::environmentVariable("PYTHON");
  const Words whichPython{chosen.empty() ? "python3" : chosen, "-c",
                          "import sys; print(sys.executable, end='')"};
  setenv("PYTHON", run(whichPython).output.c_str(), 1);
}

std::string Bench::write(const std::string& name, const std::string& text) const {
  kata::writeFile(scratch.path() / name, text);
  return scratch.path() / name;
}

Measured Bench::tryToRun(const Words& command, bool watchMemory, bool keepOutput) const {
  std::vector<char*> arguments;
  for (const auto& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  const kata::Descriptor output =
      keepOutput ? kata::memoryFile() : kata::Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);

  Measured measured;
  pid_t pid = 0;
  int status = 0;
  const auto start = std::chrono::steady_clock::now();
  if (posix_spawnp(&pid, arguments[0], &actions, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("cannot start " + command[0]);
  while (waitpid(pid, &status, watchMemory ? WNOHANG : 0) == 0) {
    measured.peakMiB = std::max(measured.peakMiB, peakMiBOf(pid));
    usleep(1000);
  }
  measured.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  posix_spawn_file_actions_destroy(&actions);
  measured.code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  if (keepOutput) measured.output = kata::readPart(output);
  return measured;
}

Measured Bench::run(const Words& command, bool watchMemory, bool keepOutput) const {
  Measured measured = tryToRun(command, watchMemory, keepOutput);
  if (measured.code != 0)
    throw std::runtime_error(kata::join(command, " ") + " failed:\n" + measured.output.substr(0, 2000));
  return measured;
}

fs::path cloneAt(const Bench& bench, const std::string& commit) {
  fs::path clone = bench.scratch.path() / commit;
  fs::remove_all(clone);
  bench.run({"git", "clone", "--quiet", "--no-checkout", bench.root, clone});
  bench.run({"git", "-C", clone, "-c", "advice.detachedHead=false", "checkout", "--quiet", commit});
  return clone;
}

std::vector<Timing> timeInTurns(int runs, const std::vector<std::function<double()>>& contenders) {
  std::vector<std::vector<double>> samples(contenders.size());
  for (int run = 0; run < runs; ++run) {
    for (std::size_t i = 0; i < contenders.size(); ++i) samples[i].push_back(contenders[i]());
  }
  std::vector<Timing> timings;
  for (auto& seconds : samples) {
    std::sort(seconds.begin(), seconds.end());
    timings.push_back({seconds[seconds.size() / 2], seconds.front(), seconds.back(), runs});
  }
  return timings;
}

void report(const std::string& what, const std::string& measured, const std::string& target) {
  kata::print(fmt::format("| {} | {} | {} |\n", what, measured, target));
}

void reportRatio(const std::string& what, const Timing& above, const Timing& below,
                 const std::string& target) {
  report(what,
         fmt::format("**{}×** = {} / {}, {}", withTwoDigits(above.median / below.median), worded(above),
                     worded(below), kata::counted(std::max(above.runs, below.runs), "run")),
         target);
}

}  // namespace bench

int main(int argc, char** argv) try {
  kata::programName = "benchmark";
  const std::vector<std::pair<std::string, void (*)(const bench::Bench&)>> sections{
      {"judge", bench::judgeSection},
      {"python", bench::pythonSection},
      {"functions", bench::functionsSection},
      {"outline", bench::outlineSection},
      {"released", bench::releasedSection},
      {"sandbox", bench::sandboxSection},
      {"class", bench::classSection},
      {"soak", bench::soakSection},
      {"count", bench::countSection},
      {"solve", bench::solveSection},
      {"course", bench::courseSection},
      {"inspect", bench::inspectSection},
      {"mutate", bench::mutateSection},
      {"why", bench::whySection},
      {"replay", bench::replaySection},
      {"dialogue", bench::dialogueSection},
      {"forecast", bench::forecastSection},
      {"grade", bench::gradeSection},
      {"sieve", bench::sieveSection},
      {"threshold", bench::thresholdSection},
      {"sieve-large", bench::largeSieveSection},
      {"java", bench::javaSection}};
  const bench::Words chosen(argv + std::min(argc, 2), argv + argc);
  const auto isKnown = [&](const auto& name) {
    return std::any_of(sections.begin(), sections.end(),
                       [&](const auto& section) { return section.first == name; });
  };
  if (argc < 2 || !std::all_of(chosen.begin(), chosen.end(), isKnown)) {
    bench::Words names;
    for (const auto& [name, section] : sections) names.push_back(name);
    kata::warn("the sections are " + kata::join(names, ", "));
    return 2;
  }
  const bench::Bench bench(argv[1]);
  for (const auto& [name, section] : sections) {
    if (!chosen.empty() && std::count(chosen.begin(), chosen.end(), name) == 0) continue;
    kata::print("\n| " + name + " | Measured | Target |\n| --- | --- | --- |\n");
    section(bench);
  }
} catch (const std::exception& error) {
  kata::warn(error.what());
  return 1;
}
