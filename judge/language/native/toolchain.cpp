#include "judge/language/native/toolchain.hpp"

#include <fmt/core.h>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

Words findCompiler() {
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

// What follows any of `options` among the compiler's flags, in the same word or the next.
std::vector<fs::path> foldersAfter(const Words& flags, std::initializer_list<std::string_view> options) {
  std::vector<fs::path> folders;
  for (std::size_t i = 1; i < flags.size(); ++i) {
    for (const auto option : options) {
      if (!flags[i].starts_with(option)) continue;
      folders.emplace_back(flags[i] == option && i + 1 < flags.size() ? flags[i + 1]
                                                                      : flags[i].substr(option.size()));
    }
  }
  return folders;
}

}  // namespace

std::vector<fs::path> Toolchain::sharedLibraries() const { return foldersAfter(command_, {"-Wl,-rpath,"}); }

Toolchain::Toolchain(const Cache&) : command_(findCompiler()), folders_(toolchainFolders(command_[0])) {
  for (auto& folder : foldersAfter(command_, {"-I", "-isystem", "-L"})) folders_.push_back(std::move(folder));
  const ToolResult result = compile({"--version"}, {});
  if (!result.succeeded) {
    throw JudgeError(fmt::format("the compiler {} does not run. {}", command_[0], trim(result.errors)));
  }
  version_ = result.output.substr(0, result.output.find('\n'));
  identity_ = fmt::format("{} {} {} {}", join(command_, " "), version_, fs::file_size(compiler()),
                          fs::last_write_time(compiler()).time_since_epoch().count());
}

bool Toolchain::isClang() const { return contains(version_, "clang"); }

ToolResult Toolchain::compile(const Words& arguments, const fs::path& workspace,
                              const std::vector<fs::path>& readable) const {
  return runTool(jobFor(command_ + arguments, readable), workspace, limits);
}

Job Toolchain::jobFor(const Words& command, const std::vector<fs::path>& readable) const {
  Job job{.arguments = command, .policy = {.readable = folders_}};
  job.policy.readable.insert(job.policy.readable.end(), readable.begin(), readable.end());
  job.environment = {"LC_ALL=C", "CCACHE_DISABLE=1",
                     "PATH=" + compiler().parent_path().string() + ":/usr/bin:/bin"};
  return job;
}

}  // namespace kata
