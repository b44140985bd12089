#include "judge/check/assess.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

constexpr const char* kOverflowAdvice =
    "Check that every recursion reaches its base case, and that no local array is huge.";

double inMiB(std::uint64_t bytes) { return static_cast<double>(bytes) / kMiB; }

// The text between the last `opening` and the next `closing`.
std::string lastBetween(std::string_view text, std::string_view opening, std::string_view closing) {
  const auto at = text.rfind(opening);
  if (at == std::string_view::npos) return "";
  text.remove_prefix(at + opening.size());
  return shortened(text.substr(0, text.find(closing)), 300);
}

std::string uncaughtException(std::string_view errors) {
  return lastBetween(errors, "after throwing an instance of '", "'");
}

// A refusal alone proves nothing: the program may have coped with it, and failed later for its own reasons.
bool diedOfRefusal(const Outcome& outcome, const Evidence& evidence) {
  return outcome.refusedBytes > 0 &&
         (outcome.signal == SIGSEGV || outcome.signal == SIGBUS ||
          (outcome.signal == SIGABRT &&
           isOneOf(uncaughtException(evidence.lastErrors), {"std::bad_alloc", "std::system_error"})));
}

std::string describeAbort(std::string_view errors) {
  if (const auto exception = uncaughtException(errors); !exception.empty()) {
    const std::string what = lastBetween(errors, "what():  ", "\n");
    return fmt::format("The program threw {} and nothing caught it{}", exception,
                       what.empty() ? "." : ": " + what);
  }
  if (const auto condition = lastBetween(errors, "Assertion `", "' failed"); !condition.empty()) {
    return fmt::format("An assertion failed (SIGABRT): {}", condition);
  }
  return "The program aborted (SIGABRT): it called abort(), or the C library found its memory corrupted.";
}

std::string describeSignal(const Outcome& outcome, const Evidence& evidence) {
  switch (outcome.signal) {
    case SIGABRT:
      return describeAbort(evidence.lastErrors);
    case SIGSEGV:
      if (outcome.stackBytes < evidence.stackLimit / 10 * 9) {
        return "The program crashed with a segmentation fault (SIGSEGV): it used memory that is not its own.";
      }
      return fmt::format("The program crashed with a stack overflow (SIGSEGV) at {:.0f} MiB.\n{}",
                         inMiB(outcome.stackBytes), kOverflowAdvice);
    case SIGFPE:
      return "The program crashed with an arithmetic error (SIGFPE), most likely a division by zero.";
    case SIGILL:
    case SIGTRAP:
      return fmt::format(
          "The program hit a trap (SIG{}), which the compiler puts where behaviour is undefined.",
          sigabbrev_np(outcome.signal));
    default:
      const char* name = sigabbrev_np(outcome.signal);
      return fmt::format("The program was ended by signal {}{}.", outcome.signal,
                         name == nullptr ? "" : fmt::format(" (SIG{})", name));
  }
}

std::string describeForbiddenCall(const std::string& call) {
  const char* attempt = "made a system call that the sandbox forbids";
  if (isOneOf(call, {"fork", "vfork", "clone", "execve", "execveat", "pipe", "pipe2"}))
    attempt = "tried to start a process";
  if (isOneOf(call, {"socket", "socketpair"})) attempt = "tried to open a socket";
  if (isOneOf(call, {"kill", "tkill", "tgkill", "ptrace", "pidfd_open"}))
    attempt = "tried to reach another process";
  // The C library makes fork() and system() out of clone.
  return fmt::format(
      "The program {} (system call: {}{}).\nA submission may only compute, read stdin and print.", attempt,
      call, call == "clone" ? ", as made by fork() and system()" : "");
}

}  // namespace

Evidence gatherEvidence(const Outcome& outcome, const Limits& limits) {
  constexpr std::uint64_t kTail = 4096;
  const std::uint64_t errorBytes = sizeOf(outcome.errors);
  return {sizeOf(outcome.output), errorBytes,
          readPart(outcome.errors, errorBytes - std::min(errorBytes, kTail)), stackLimit(limits)};
}

Finding assess(const Outcome& outcome, const Evidence& evidence, const Limits& limits) {
  // Filling memory takes time, so a run over both limits is MLE.
  if (outcome.peakBytes > limits.memoryBytes) {
    const bool overflow = outcome.stackBytes > limits.memoryBytes / 2;
    return {
        Verdict::MLE,
        fmt::format(
            "The program used more than {:g} MiB of memory{}", inMiB(limits.memoryBytes),
            overflow
                ? std::string(", in a stack overflow.\n") + kOverflowAdvice
                : ".\nLook for a container that only grows, or an array that is larger than it need be.")};
  }
  if (diedOfRefusal(outcome, evidence)) {
    return {Verdict::MLE, fmt::format("The program asked for {:.0f} MiB of memory, and failed when that was "
                                      "refused. The limit is {:g} MiB.",
                                      inMiB(outcome.refusedBytes), inMiB(limits.memoryBytes))};
  }
  if (std::max(evidence.outputBytes, evidence.errorBytes) > limits.outputBytes) {
    return {Verdict::OLE, fmt::format("The program printed more than {:g} MiB to {}.\nLook for a print "
                                      "inside a loop that runs too often.",
                                      inMiB(limits.outputBytes),
                                      evidence.outputBytes > limits.outputBytes ? "stdout" : "stderr")};
  }
  if (outcome.stop == Stop::ForbiddenCall) return {Verdict::RE, describeForbiddenCall(outcome.forbiddenCall)};
  if (outcome.stop == Stop::Cpu || outcome.cpuSeconds > limits.cpuSeconds) {
    return {Verdict::TLE, fmt::format("The program used more than {:g} s of CPU time.", limits.cpuSeconds)};
  }
  if (outcome.stop == Stop::Idle) {
    return {
        Verdict::TLE,
        fmt::format(
            "The program was idle: asleep or waiting for most of {:.1f} s, with only {:.0f} ms of CPU time.",
            outcome.wallSeconds, outcome.cpuSeconds * 1000)};
  }
  if (outcome.signal != 0) return {Verdict::RE, describeSignal(outcome, evidence)};
  if (outcome.exitCode != 0) {
    return {Verdict::RE,
            fmt::format("The program ended with exit code {}. It must end with 0.", outcome.exitCode)};
  }
  return {};
}

}  // namespace kata
