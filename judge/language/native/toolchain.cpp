#include "judge/language/native/toolchain.hpp"

#include <fmt/core.h>
#include <unistd.h>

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
  Words command = findProgram(chosen).empty() ? splitWords(chosen) : Words{chosen};
  if (command.size() > 1 && command[0].ends_with("ccache")) command.erase(command.begin());
  command[0] = findProgram(command[0]);
  if (command[0].empty()) throw JudgeError("the compiler named in CXX, '" + chosen + "', was not found");
  return command;
}

// Where a compiler was installed apart from the system's, as by conda. Otherwise empty.
fs::path ownPrefixOf(const fs::path& compiler) {
  const fs::path prefix = fs::canonical(compiler).parent_path().parent_path();
  const bool holdsCompiler = fs::exists(prefix / "lib/gcc") || fs::exists(prefix / "lib/clang");
  return holdsCompiler && prefix != "/usr" ? prefix : fs::path();
}

// What follows any of `options` among the compiler's flags, in the same word or the next.
std::vector<fs::path> foldersAfter(const Words& flags, std::initializer_list<std::string_view> options) {
  std::vector<fs::path> folders;
  for (std::size_t i = 1; i < flags.size(); ++i) {
    for (const auto option : options) {
      if (flags[i] == option && i + 1 < flags.size()) {
        folders.emplace_back(flags[i + 1]);
      } else if (flags[i].starts_with(option)) {
        folders.emplace_back(flags[i].substr(option.size()));
      }
    }
  }
  return folders;
}

// A script or ccache may run another compiler tomorrow, and still be the same file.
bool isWrapper(const fs::path& compiler) {
  if (access(compiler.c_str(), R_OK) != 0) return true;
  return readFile(compiler, 2) == "#!" || fs::canonical(compiler).filename() == "ccache";
}

}  // namespace

Toolchain::Toolchain(const Cache& cache) : command_(findCompiler()), prefix_(ownPrefixOf(command_[0])) {
  folders_ = foldersAfter(command_, {"-I", "-isystem", "-L"});
  folders_.insert(folders_.end(), {"/bin", compiler()});
  for (const fs::path& prefix : {fs::path("/usr"), fs::path("/usr/local"), prefix_}) admit(prefix);

  identity_ = join(command_, " ") + " " + stampOf(compiler());
  const std::string key = cacheKey({"toolchain", identity_, isWrapper(compiler()) ? askVersion() : ""}, {});
  Part known = cache.find(key);
  if (!known)
    known =
        cache.store(key, askAboutItself(), {"version", "sysroot", "target", "linker"}, {"/usr/bin/ld.gold"});
  version_ = readFile(known->folder / "version");
  identity_ += " " + version_;
  linkerFlags_ = splitWords(readFile(known->folder / "linker"));
  admitSystem(readFile(known->folder / "sysroot"), readFile(known->folder / "target"));
}

// Never all of /usr or of a prefix: the installed answers are in its share/.
void Toolchain::admit(const fs::path& prefix) {
  if (prefix.empty()) return;
  for (const char* name : {"bin", "include", "lib", "lib64", "libexec"}) folders_.push_back(prefix / name);
}

// A compiler may bring its own C library and linker.
void Toolchain::admitSystem(const fs::path& sysroot, const std::string& target) {
  if (!prefix_.empty() && !target.empty()) admit(prefix_ / target);
  if (!sysroot.is_absolute()) return;
  admit(sysroot);
  admit(sysroot / "usr");
}

std::string Toolchain::askVersion() const {
  const ToolResult result = compile({"--version"}, {});
  if (!result.succeeded)
    throw JudgeError(fmt::format("the compiler {} does not run. {}", command_[0], trim(result.errors)));
  return firstLineOf(result.output);
}

Scratch Toolchain::askAboutItself() const {
  Scratch answers;
  writeFile(answers.path() / "version", askVersion());
  const std::string sysroot = firstLineOf(compile({"-print-sysroot"}, {}).output);
  const std::string target = firstLineOf(compile({"-dumpmachine"}, {}).output);
  writeFile(answers.path() / "sysroot", sysroot);
  writeFile(answers.path() / "target", target);
  // The default linker takes longer over libstdc++ than the compiler does over a short solution. But gold is
  // not everywhere, and a compiler that brings its own system also brings the linker that suits it.
  const bool hasGold =
      sysroot.empty() && compile({"-fuse-ld=gold", "-Wl,--version"}, answers.path()).succeeded;
  writeFile(answers.path() / "linker", hasGold ? "-fuse-ld=gold" : "");
  return answers;
}

std::vector<fs::path> Toolchain::sharedLibraries() const {
  std::vector<fs::path> folders = foldersAfter(command_, {"-Wl,-rpath,"});
  if (!prefix_.empty()) folders.insert(folders.end(), {prefix_ / "lib", prefix_ / "lib64"});
  return folders;
}

bool Toolchain::isClang() const { return contains(version_, "clang"); }

Words Toolchain::plainMessageFlags() const {
  if (isClang()) return {"-fno-caret-diagnostics", "-fdiagnostics-color=never"};
  // An editor counts a tab as one column.
  return {"-fno-diagnostics-show-caret", "-fdiagnostics-color=never", "-ftabstop=1"};
}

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
