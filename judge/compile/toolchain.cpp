#include "judge/compile/toolchain.hpp"

#include <fmt/core.h>

#include <csignal>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

std::vector<std::string> findCompiler() {
  const std::string chosen = environmentVariable("CXX");
  if (trim(chosen).empty()) {
    for (const char* name : {"g++", "clang++"}) {
      if (const auto path = findProgram(name); !path.empty()) return {path};
    }
    throw JudgeError("no C++ compiler was found: install g++, or name one in CXX");
  }
  auto command = findProgram(chosen).empty() ? splitWords(chosen) : std::vector{chosen};
  if (command.size() > 1 && command[0].ends_with("ccache")) command.erase(command.begin());
  command[0] = findProgram(command[0]);
  if (command[0].empty()) throw JudgeError("the compiler named in CXX, '" + chosen + "', was not found");
  return command;
}

// Never all of /usr or of a prefix: the installed answers are in its share/.
std::vector<fs::path> toolchainFolders(const fs::path& compiler) {
  std::vector<fs::path> prefixes{"/usr", "/usr/local"};
  const fs::path own = fs::canonical(compiler).parent_path().parent_path();
  if (own != "/usr" && (fs::exists(own / "lib/gcc") || fs::exists(own / "lib/clang")))
    prefixes.push_back(own);
  std::vector<fs::path> folders{"/bin", compiler};
  for (const auto& prefix : prefixes) {
    for (const char* name : {"bin", "include", "lib", "lib64", "libexec"}) folders.push_back(prefix / name);
  }
  return folders;
}

std::string exceededLimit(const Outcome& outcome, const std::string& errors, const Limits& limits) {
  if (outcome.stop == Stop::Output) return fmt::format("{} MiB of error messages", limits.outputBytes / kMiB);
  if (outcome.stop == Stop::Cpu || outcome.stop == Stop::Idle || outcome.signal == SIGXCPU ||
      outcome.cpuSeconds >= limits.cpuSeconds * 0.98) {
    return fmt::format("{} s of time", limits.cpuSeconds);
  }
  if (outcome.stop == Stop::Memory ||
      containsAny(errors, {"virtual memory exhausted", "out of memory", "std::bad_alloc'\n"})) {
    return fmt::format("{} MiB of memory", limits.memoryBytes / kMiB);
  }
  return "";
}

}  // namespace

Toolchain::Toolchain() : command_(findCompiler()), folders_(toolchainFolders(command_[0])) {
  const ToolResult result = compile({"--version"}, {});
  if (!result.succeeded) {
    throw JudgeError(fmt::format("the compiler {} does not run. {}", command_[0], trim(result.errors)));
  }
  version_ = result.output.substr(0, result.output.find('\n'));
  identity_ = fmt::format("{} {} {} {}", join(command_, " "), version_, fs::file_size(compiler()),
                          fs::last_write_time(compiler()).time_since_epoch().count());
}

bool Toolchain::isClang() const { return contains(version_, "clang"); }

ToolResult Toolchain::compile(const std::vector<std::string>& arguments, const fs::path& workspace,
                              const std::vector<fs::path>& readable) const {
  auto command = command_;
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run(command, workspace, readable);
}

ToolResult Toolchain::run(const std::vector<std::string>& command, const fs::path& workspace,
                          const std::vector<fs::path>& readable) const {
  Job job{.arguments = command, .role = Role::Tool, .limits = limits, .readable = folders_};
  job.readable.insert(job.readable.end(), readable.begin(), readable.end());
  job.writable = {"/dev/null"};
  job.environment = {"LC_ALL=C", "CCACHE_DISABLE=1", "TMPDIR=" + workspace.string(),
                     "PATH=" + compiler().parent_path().string() + ":/usr/bin:/bin"};
  if (!workspace.empty()) job.writable.push_back(job.directory = workspace);
  const Outcome outcome = runSandboxed(job);
  ToolResult result{outcome.succeeded(), readPart(outcome.output, 0, kMiB / 4),
                    readPart(outcome.errors, 0, kMiB / 4), ""};
  if (result.succeeded) return result;
  // A source file can make the compiler say anything, so the disk itself is asked too.
  if (containsAny(result.errors, {"No space left on device", "Disk quota exceeded"}) &&
      fs::space(job.directory).available < kToolFileBytes) {
    throw JudgeError("the disk that holds " + workspace.parent_path().string() + " is full");
  }
  result.exceeded = exceededLimit(outcome, result.errors, limits);
  return result;
}

}  // namespace kata
