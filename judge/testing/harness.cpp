#include "judge/testing/harness.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "judge/support/errors.hpp"
#include "judge/testing/manual.hpp"

namespace kata {
namespace {

std::string procFile(pid_t pid, const char* name) {
  std::string text;
  std::getline(std::ifstream(fs::path("/proc") / std::to_string(pid) / name), text);
  return text;
}

// Its state, its parent, and more. Empty if there is no such process.
Words statusOf(pid_t pid) {
  const std::string stat = procFile(pid, "stat");
  return splitWords(stat.substr(stat.rfind(')') + 1));
}

bool isBelow(pid_t pid, pid_t ancestor) {
  const Words status = statusOf(pid);
  return status.size() > 1 && (std::stoi(status[1]) == ancestor || isBelow(std::stoi(status[1]), ancestor));
}

// As WSL 2's mirrored networking does. This filter hands nothing over, and its listener stays open.
void holdListener() {
  sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const sock_fprog filter{1, &allow};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  const auto listener = static_cast<int>(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter));
  if (listener < 0 ? errno != EBUSY : dup(listener) < 0) _exit(126);
}

}  // namespace

bool isAlive(pid_t pid) {
  const Words status = statusOf(pid);
  return !status.empty() && status[0] != "Z";
}

fs::path sourcePath(const std::string& name) { return fs::path(SOURCE_DIR) / name; }

fs::path builtProgram(const std::string& name) {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "bin" / name;
}

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
  return stream << "exit " << finished.code << "\n"
                << finished.out.substr(0, 4000) << "\n"
                << finished.err.substr(0, 4000);
}

Process::Process(const Words& command, const fs::path& directory, const Words& environment,
                 const std::string& input) {
  const Descriptor in = memoryFile(input);
  std::vector<char*> arguments;
  for (const auto& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  pid_ = fork();
  if (pid_ < 0) failWithErrno("cannot fork");
  if (pid_ > 0) return;
  for (const auto& setting : environment) putenv(const_cast<char*>(setting.c_str()));
  if (environmentVariable("KATA_TEST_LISTENER") == "held") holdListener();
  if (dup2(in.get(), 0) == 0 && dup2(out_.get(), 1) == 1 && dup2(err_.get(), 2) == 2 &&
      chdir(directory.c_str()) == 0) {
    execvp(arguments[0], arguments.data());
  }
  _exit(127);
}

Process::~Process() {
  if (pid_ <= 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::vector<pid_t> Process::descendants(const std::string& text) const {
  std::vector<pid_t> found;
  for (const auto& entry : visibleEntries("/proc")) {
    const auto pid = parseCount(entry.filename().string());
    if (pid && isBelow(*pid, pid_) && contains(procFile(*pid, "cmdline"), text)) found.push_back(*pid);
  }
  return found;
}

Finished Process::finish() {
  int status = 0;
  waitpid(std::exchange(pid_, -1), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readPart(out_), readPart(err_)};
}

bool eventually(const std::function<bool()>& holds) {
  for (int poll = 0; poll < 12000; ++poll) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

// The tests share one cache, which is not the user's: precompiling the prelude takes seconds.
FolderTest::FolderTest() {
  fs::create_directory(path("tmp"));
  const std::string cache = environmentVariable("KATA_TEST_CACHE");
  environment = {"TMPDIR=" + path("tmp").string(), "XDG_STATE_HOME=" + path(".state").string(),
                 "XDG_CACHE_HOME=" + (cache.empty() ? sourcePath("build/test-cache").string() : cache)};
}

std::string FolderTest::write(const std::string& name, std::string_view text) const {
  writeFile(path(name), text);
  return name;
}

void FolderTest::writeFilesOfPage(const std::string& page, const std::string& prefix) const {
  for (const ManualBlock& block : blocksOfPage(page)) {
    if (!block.file.empty()) write(prefix + block.file, block.text);
  }
}

Process FolderTest::start(const std::string& program, const Words& arguments,
                          const std::string& input) const {
  Words command{program};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return {command, folder_.path(), environment, input};
}

// Most of our pages forbid scripts, so the expression runs in a page of the test's, which holds theirs in a
// frame.
std::string FolderTest::inBrowser(const std::string& page, const std::string& expression, int width) const {
  write("viewer.html", "<meta charset=utf-8><iframe width=" + std::to_string(width) + " height=900 src='" +
                           page +
                           "'></iframe><pre></pre><script>onload = () => { const page = frames[0].document;"
                           "document.querySelector('pre').textContent = encodeURI(" +
                           expression + ") }</script>");
  Words flags = splitWords(
      "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
      "--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom");
  if (geteuid() == 0) flags.emplace_back("--no-sandbox");  // It does not start as root otherwise.
  const Finished shown =
      run("env", Words{"-u", "TMPDIR", "chromium", "--user-data-dir=" + path("browser").string()} + flags +
                     Words{"file://" + path("viewer.html").string()});
  const auto start = shown.out.find("<pre>");
  if (start == std::string::npos) return "the browser failed: " + shown.err;
  std::string text;
  for (auto at = start + 5; shown.out.at(at) != '<'; at += shown.out[at] == '%' ? 3 : 1)
    text += shown.out[at] == '%' ? static_cast<char>(std::stoi(shown.out.substr(at + 1, 2), nullptr, 16))
                                 : shown.out[at];
  return replaceAll(text, "&amp;", "&");
}

void FolderTest::playKernel(int kernel) {
  environment.push_back("KATA_LANDLOCK_ABI=" + std::to_string(kernel));
  environment.emplace_back(kernel == kListenerHeld ? "KATA_TEST_LISTENER=held" : "KATA_TEST_LISTENER=");
}

std::vector<Judgement> FolderTest::submitted(const Words& arguments) const {
  const Finished finished = kata(Words{"submit", "--format", "json"} + arguments);
  if (finished.out.empty()) return {{"", "exit " + std::to_string(finished.code), "", finished.err, {}, ""}};
  const auto report = nlohmann::json::parse(finished.out);
  std::vector<Judgement> rows;
  for (const auto& row : report.at("submissions")) {
    Words tests;
    for (const auto& test : row.at("tests"))
      tests.push_back(test.value("name", "") + " " + test.value("verdict", ""));
    rows.push_back({row.at("program"), row.at("verdict"), row.at("language").is_null() ? "" : row["language"],
                    row.at("message"), tests, finished.err});
    nlohmann::json& findings = rows.back().findings.json;
    findings = row.at("findings");
    for (const auto& warning : report.at("findings")) findings.push_back(warning);
  }
  return rows;
}

void FolderTest::writeDoubleProblem() const {
  write("double/1.in", "21\n");
  write("double/1.ans", "42\n");
}

}  // namespace kata
