#include "judge/support/errors.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace kata {
namespace {

std::atomic<int> pendingSignal{0};

}  // namespace

void failWithErrno(const std::string& what) {
  const std::string reason = std::generic_category().message(errno);
  throw JudgeError(onOneLine(what) + ": " + reason);
}

void catchInterrupts() {
  struct sigaction action {};  // No SA_RESTART: a blocked read must return.
  action.sa_handler = [](int signal) { pendingSignal = signal; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) sigaction(signal, &action, nullptr);
  std::signal(SIGCHLD, SIG_DFL);  // If inherited as ignored, exit statuses would be lost.
  std::signal(SIGXFSZ, SIG_IGN);  // A file-size limit is then an ordinary write error.
}

void throwIfInterrupted() {
  if (const int signal = pendingSignal) throw Interrupted{signal};
}

// Neither may hide a real signal.
void Cancellation::cancel() {
  int none = 0;
  pendingSignal.compare_exchange_strong(none, kSignal);
}

Cancellation::~Cancellation() {
  int own = kSignal;
  pendingSignal.compare_exchange_strong(own, 0);
}

}  // namespace kata
