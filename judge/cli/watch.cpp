#include "judge/cli/watch.hpp"

#include <unistd.h>

#include <climits>
#include <thread>

#include "judge/check/result_key.hpp"
#include "judge/language/archive.hpp"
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

// Polls by name: that sees editors that save by renaming, and folders on which inotify is silent. Returns one
// of `keys`; or 0, after a save or when asked to stop.
char waitForChange(const Request& request, Builder& builder, const std::string& judged,
                   const Keyboard& keyboard, std::string_view keys, const std::stop_token& stop = {}) {
  using std::chrono::milliseconds;
  constexpr milliseconds kLeastPause(30);
  constexpr milliseconds kSettling(10);
  milliseconds pause = kLeastPause;
  for (std::string previous = judged; !stop.stop_requested();) {
    if (const char key = keyboard.waitForKey(pause); contains(keys, {&key, 1})) return key;
    throwIfInterrupted();
    const auto start = std::chrono::steady_clock::now();
    std::string state = savedState(request, builder);
    // Thousands of tests take a while to look at, and must not keep a core busy.
    pause = std::max(kLeastPause, 4 * duration_cast<milliseconds>(std::chrono::steady_clock::now() - start));
    if (!state.empty() && state != judged && state == previous) break;  // The write has settled.
    if (state != previous) pause = kSettling;
    previous = std::move(state);
  }
  return 0;
}

class Watch {
 public:
  Watch(Request request, Builder& builder, const Round& round)
      : request_(std::move(request)), builder_(builder), round_(round) {}

  void run() {
    for (bool first = true;; first = false) {
      char key = 0;
      try {
        key = judgeOnce();
      } catch (const std::runtime_error& error) {
        if (first) throw;
        warn(error.what());  // Such as a new test, whose answer is yet to be saved.
      }
      for (bool again = false; !again;) {
        if (key == 0) {
          const std::string files = join(request_.files(), " ");
          std::fputs(forStream(STDERR_FILENO, watchingLine(files, keyboard_.isPresent())).c_str(), stderr);
          key = waitForChange(request_, builder_, state_, keyboard_, kKeys);
        }
        if (key == 'q') return;
        again = key == 0 || obey(std::exchange(key, 0));
      }
    }
  }

 private:
  static constexpr std::string_view kKeys = "hnq";

  // Returns the key that cut it short, if one did.
  char judgeOnce() {
    state_ = savedState(request_, builder_);
    clearScreen();
    char key = 0;
    {
      Cancellation cancellation;
      std::jthread lookout;
      const auto lookOut = [&](const std::stop_token& stop) {
        try {
          key = waitForChange(request_, builder_, state_, keyboard_, kKeys, stop);
          cancellation.cancel();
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
    return key;
  }

  // Returns whether to judge again.
  bool obey(char key) try {
    const Problem problem = request_.problem();
    const int level = static_cast<int>(request_.number("level", 1, 1000).value_or(1));
    if (key == 'h') {
      if (problem.hints.empty()) throw UsageError(problem.id + " has no hints");
      warn(hintText(problem, (problem.firstHint(level) - 1 + hintsShown_++) % problem.hints.size() + 1));
      return false;
    }
    if (level >= problem.topLevel()) throw UsageError("this is the highest level");
    request_.options["level"] = {std::to_string(level + 1)};
    hintsShown_ = 0;
    return true;
  } catch (const std::runtime_error& error) {
    warn(error.what());
    return false;
  }

  Request request_;
  Builder& builder_;
  const Round& round_;
  const Keyboard keyboard_;
  std::string state_;
  std::size_t hintsShown_ = 0;
};

}  // namespace

void watch(Request request, Builder& builder, const Round& round) {
  Watch(std::move(request), builder, round).run();
}

}  // namespace kata
