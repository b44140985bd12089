#include "judge/language/python/interpreter.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/language/builder.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

fs::path chosenPython() {
  const std::string chosen = environmentVariable("PYTHON");
  fs::path program = findProgram(chosen.empty() ? "python3" : chosen);
  if (!program.empty()) return program;
  throw JudgeError(chosen.empty() ? "no Python was found: install python3, or name one in PYTHON"
                                  : "the interpreter named in PYTHON, '" + chosen + "', was not found");
}

// Outside the sandbox, as it may be a version manager's script. It is the user's own, and sees no submission.
std::string ask(const fs::path& program, const std::string& script) {
  const Descriptor output = memoryFile();
  const Descriptor errors = memoryFile();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", 0, 0);
  posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.get(), STDERR_FILENO);
  const char* arguments[]{program.c_str(), "-E", "-c", script.c_str(), nullptr};
  pid_t pid = 0;
  int status = posix_spawn(&pid, program.c_str(), &actions, nullptr, const_cast<char**>(arguments), environ);
  posix_spawn_file_actions_destroy(&actions);
  while (status == 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR) throwIfInterrupted();
  std::string answer = readPart(output);
  if (status == 0 && contains(answer, "executable /")) return answer;
  throwIfInterrupted();
  throw JudgeError(program.string() + " does not run as Python 3.8 or later. " +
                   shortened(trim(readPart(errors, 0, 1000)), 300));
}

// A script may pick another interpreter each time. A real one is asked again when its folders change.
std::string rememberedAnswer(const fs::path& program, const Cache& cache) {
  const std::string script = runtimeFiles("python/runtime/kata_probe.py").at(0).text;
  if (access(program.c_str(), R_OK) != 0 || readFile(program, 2) == "#!") return ask(program, script);
  const std::string key =
      cacheKey({program, script, environmentVariable("HOME"), environmentVariable("PYTHONUSERBASE")}, {});
  if (const Part known = cache.find(key)) return readFile(known->folder / "answer");
  std::string answer = ask(program, script);
  Words dependencies{program};
  for (const auto line : split(answer, '\n')) {
    if (line.starts_with("reads /")) dependencies.emplace_back(line.substr(6));
  }
  Scratch workspace;
  writeFile(workspace.path() / "answer", answer);
  cache.store(key, std::move(workspace), {"answer"}, dependencies);
  return answer;
}

}  // namespace

Interpreter::Interpreter(const Cache& cache) {
  const std::string answer = rememberedAnswer(chosenPython(), cache);
  for (const auto line : split(answer, '\n')) {
    const std::string_view topic = line.substr(0, line.find(' '));
    const std::string value(line.substr(line.find(' ') + 1));
    if (topic == "executable") executable_ = value;
    if (topic == "version") version_ = value;
    if (topic == "user-base") userBase_ = value;
    if (topic == "reads") readable_.emplace_back(value);
  }
}

std::string Interpreter::packages() const {
  Words stamps;
  for (const fs::path& folder : readable_) {
    if (!folder.native().ends_with("-packages")) continue;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
      if (entry.path().filename() == "__pycache__") continue;
      // A folder's time also changes when Python first caches its modules, so that of its first file counts.
      const fs::path file = entry.is_directory(unreadable) ? entry.path() / "__init__.py" : entry.path();
      stamps.push_back(entry.path().string() + " " + stampOf(file));
    }
  }
  std::sort(stamps.begin(), stamps.end());
  std::error_code gone;
  return cacheKey(stamps + Words{fs::canonical(executable_, gone)}, {});
}

Job Interpreter::jobFor(const Words& arguments) const {
  Job job{.arguments = Words{executable_, "-B", "-X", "utf8"} + arguments,
          .policy = {.readable = readable_, .listsFolders = true}};
  // Nothing of the user's. Without HOME, Python would look the account up through a socket. A fixed hash seed
  // makes runs repeatable. Idle BLAS threads would burn the time limit, and PyPy would size itself from /sys.
  job.environment = {"HOME=/", "PYTHONUSERBASE=" + userBase_, "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1",
                     "PYPY_GC_NURSERY=4M"};
  return job;
}

}  // namespace kata
