#include "judge/cli/watch.hpp"

#include <unistd.h>

#include <climits>
#include <thread>

#include "judge/check/result_key.hpp"
#include "judge/language/archive.hpp"
#include "judge/output/course_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/keys.hpp"

namespace kata {
namespace {

// Changes with every save of the submission, its headers or the problem. Empty while the submission is
// missing.
std::string savedState(const Request& request, Builder& builder) try {
  ResultInputs inputs{.kind = "watch", .rules = {.level = INT_MAX}};
  const std::string& file = request.operands[1];
  if (!fs::is_directory(file))  // A save counts even if it changed nothing.
    inputs.extras.push_back(std::to_string(fs::last_write_time(file).time_since_epoch().count()));
  // An archive is too slow to read many times a second.
  const bool onlyArchive = isArchive(file) && request.operands.size() == 2;
  if (!onlyArchive) inputs.programs.push_back(request.submission());
  Problem problem;
  try {
    problem = request.problem();
    inputs.extras = inputs.extras + allWorded(problem.warnings);
  } catch (const std::runtime_error& error) {
    inputs.extras.emplace_back(error.what());
  }
  return resultKey(problem, builder, inputs);
} catch (const std::runtime_error&) {
  return "";
}

// Polls by name: that sees editors that save by renaming, and folders on which inotify is silent. `pause`
// waits for the time that it is given, and returns whether to give up. Returns whether there was a save.
bool waitForSave(const Request& request, Builder& builder, const std::string& judged,
                 const std::function<bool(std::chrono::milliseconds)>& pause) {
  using std::chrono::milliseconds;
  constexpr milliseconds kLeastPause(30);
  constexpr milliseconds kSettling(10);
  milliseconds time = kLeastPause;
  for (std::string previous = judged; !pause(time);) {
    throwIfInterrupted();
    const auto start = std::chrono::steady_clock::now();
    std::string state = savedState(request, builder);
    // Thousands of tests take a while to look at, and must not keep a core busy.
    time = std::max(kLeastPause, 4 * duration_cast<milliseconds>(std::chrono::steady_clock::now() - start));
    if (!state.empty() && state != judged && state == previous) return true;  // The write has settled.
    if (state != previous) time = kSettling;
    previous = std::move(state);
  }
  return false;
}

class Watch {
 public:
  Watch(Request request, Builder& builder, const Round& round)
      : request_(std::move(request)), builder_(builder), round_(round) {}

  // Only a save clears the screen. What a key prints goes below all that is there.
  void run() {
    clearScreen();
    judgeOnce();
    while (true) {
      const std::string files = join(request_.files(), " ");
      const std::string line = watchingLine(files, request_.level(), keyboard_.isPresent());
      std::fputs(forStream(STDERR_FILENO, line).c_str(), stderr);
      const char key = waitForKeyOrSave();
      if (key == 'q') return;
      try {
        if (key == 0) {
          judgeSave();
        } else {
          obey(key);
        }
      } catch (const std::runtime_error& error) {
        warn(error.what());  // Such as a new test, whose answer is yet to be saved.
      }
      // A save that came meanwhile is judged at once, before anyone could read this.
      if (key != 0) hasUnreadOutput_ = savedState(request_, builder_) != state_;
    }
  }

 private:
  // 0 after a save.
  char waitForKeyOrSave() {
    char key = 0;
    const bool wasSaved = waitForSave(request_, builder_, state_, [&](std::chrono::milliseconds time) {
      key = keyboard_.waitForKey(time);
      return contains("slhwrnq", {&key, 1});
    });
    return wasSaved ? '\0' : key;
  }

  void judgeSave() {
    if (!hasUnreadOutput_) clearScreen();
    hasUnreadOutput_ = false;
    judgeOnce();
  }

  // A save cuts the closer look short. A key does not: it waits in the terminal until all is printed.
  void judgeOnce() {
    state_ = savedState(request_, builder_);
    Cancellation cancellation;
    std::jthread lookout;
    const auto lookOut = [&](const std::stop_token& stop) {
      const auto sleep = [&](std::chrono::milliseconds time) {
        std::this_thread::sleep_for(time);
        return stop.stop_requested();
      };
      try {
        if (waitForSave(request_, builder_, state_, sleep)) cancellation.cancel();
      } catch (const Interrupted&) {
        // The other thread meets it too.
      }
    };
    try {
      round_(request_, [&] { lookout = std::jthread(lookOut); });
    } catch (const Interrupted& interrupt) {
      if (interrupt.signal != Cancellation::kSignal) throw;
    }
  }

  // Stdout may be a stream of JSON, which a key must not spoil.
  void show(const std::string& text) const {
    if (request_.wantsText()) return print(text);
    warn(trim(text));
  }

  // The same files and options, for another command.
  Request requestFor(const std::string& command) const {
    if (!request_.wantsText()) throw UsageError("this key works only with the text format");
    Request other = request_;
    other.command = command;
    return other;
  }

  void obey(char key) {
    const Problem problem = request_.problem();
    const int level = request_.level();
    if (key == 's') show(statementText(problem));
    if (key == 'l') showLesson(problem, level);
    if (key == 'h') showHint(problem, level);
    if (key == 'w') whyCommand(requestFor("why"));
    if (key == 'r') writeReplay();
    if (key == 'n') goOn(problem, level);
  }

  void goOn(const Problem& problem, int level) {
    if (level < problem.topLevel()) return goToLevel(problem, level + 1);
    goToNextKata(problem);
  }

  void showLesson(const Problem& problem, int level) const {
    requireLesson(problem);
    show(lessonText(problem, level));
  }

  void showHint(const Problem& problem, int level) {
    requireHints(problem);
    // Those of the next level would give that away.
    const std::size_t first = problem.firstHint(level);
    const std::size_t ofNextLevel = problem.firstHint(level + 1);
    const std::size_t end = ofNextLevel > first ? ofNextLevel : problem.hints.size() + 1;
    warn(hintText(problem, first + hintsShown_++ % (end - first)));
  }

  void writeReplay() const {
    Request replay = requestFor("replay");
    const fs::path work = fs::absolute(request_.operands[1]).lexically_normal();
    const fs::path name = work.has_filename() ? work.filename() : work.parent_path().filename();
    replay.options["html"] = {name.string() + ".replay.html"};
    replayCommand(replay);
  }

  void goToLevel(const Problem& problem, int level) {
    if (level <= std::ssize(problem.levels)) show(levelLine(problem, level) + "\n");
    request_.options["level"] = {std::to_string(level)};
    hintsShown_ = 0;
    judgeOnce();
  }

  // Its statement is shown, and its file is judged from the first save on. A starter would only fail.
  void goToNextKata(const Problem& problem) {
    if (problem.position == 0) throw UsageError("this is the highest level");
    const auto step = stepAfter(problem, request_.operands[1], outlineOf(request_.roots()), loadProgress());
    if (!step) throw UsageError("this is the last kata of the course");
    Request next = requestFor("submit");
    next.operands = {step->kata.id, step->file};
    // The other options were chosen for the old problem, or for its files.
    std::erase_if(next.options, [](const auto& option) {
      return !isOneOf(option.first,
                      {"watch", "root", "I", "D", "jobs", "explain", "no-explain", "require-sandbox"});
    });
    next.options["level"] = {std::to_string(step->level)};
    if (fs::is_directory(step->file)) next.options["together"] = {""};
    const Problem kata = next.problem();
    const bool isNew = !fs::exists(fs::symlink_status(step->file));
    if (isNew) writeStarter(kata, step->file);
    print(statementText(kata) + "\n" + nextKataLine(*step, isNew));
    request_ = std::move(next);
    state_ = savedState(request_, builder_);
    hintsShown_ = 0;
  }

  Request request_;
  Builder& builder_;
  const Round& round_;
  const Keyboard keyboard_;
  std::string state_;
  std::size_t hintsShown_ = 0;
  bool hasUnreadOutput_ = false;
};

}  // namespace

void watch(Request request, Builder& builder, const Round& round) {
  Watch(std::move(request), builder, round).run();
}

}  // namespace kata
