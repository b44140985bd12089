#include <csignal>
#include <cstring>

#include "judge/model/facts/run.hpp"
#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string unopenedFilesSentence(const Finding& finding) {
  const std::string opening =
      "It could not open {files}: a submission has no files, only stdin, stdout and stderr.\n";
  if (!finding.details.empty()) return opening + "{details}";
  return opening +
         "Read stdin, and print the answer. For a trace, write lines such as 'kata: cost=12' to stderr; "
         "'kata bench' plots them.";
}

std::string overOutputSentence(const Finding& finding) {
  const auto found = finding.as<fact::OverOutput>();
  std::string stream = "stdout and stderr together";
  if (found.errorBytes > found.limitBytes) stream = "stderr";
  if (found.outputBytes > found.limitBytes) stream = "stdout";
  return "The program printed more than {limitBytes:mib} MiB to " + stream +
         ".\nLook for a print inside a loop that runs too often.";
}

std::string forbiddenCallSentence(const Finding& finding) {
  const auto found = finding.as<fact::ForbiddenCall>();
  const std::string& call = found.call;
  std::string attempt = "made a system call that the sandbox forbids";
  if (isOneOf(call, {"fork", "vfork", "clone", "execve", "execveat", "pipe", "pipe2"}))
    attempt = "tried to start a process";
  if (isOneOf(call, {"socket", "socketpair", "bind", "connect", "listen"}))
    attempt = "tried to open a socket";
  if (isOneOf(call, {"kill", "tkill", "tgkill", "ptrace", "pidfd_open"}))
    attempt = "tried to reach another process";
  // The C library makes fork() and system() out of clone.
  return "The program " + attempt + " (system call: {call}" +
         (call == "clone" ? ", as made by fork() and system()" : "") +
         ").\nA submission may only compute, read stdin and print.";
}

std::string uncaughtSentence(const Finding& finding) {
  const auto found = finding.as<fact::Uncaught>();
  if (found.message.empty()) return "The program threw {type} and nothing caught it.";
  return "The program threw {type} and nothing caught it: {message}";
}

std::string raisedSentence(const Finding& finding) {
  const auto found = finding.as<fact::Raised>();
  return found.message.empty() ? "{type}" : "{type}: {message}";
}

std::string signalSentence(const Finding& finding) {
  const auto found = finding.as<fact::Signal>();
  const char* known = sigabbrev_np(found.number);
  const std::string name = known == nullptr ? "" : std::string(" (SIG") + known + ")";
  switch (found.number) {
    case SIGABRT:
      return "The program aborted (SIGABRT): it called abort(), or its memory was found to be corrupted.";
    case SIGSEGV:
      return "The program crashed with a segmentation fault (SIGSEGV): it used memory that is not its own.";
    case SIGFPE:
      return "The program crashed with an arithmetic error (SIGFPE), most likely a division by zero.";
    case SIGILL:
    case SIGTRAP:
      return "The program hit a trap" + name + ", which the compiler puts where behaviour is undefined.";
    default:
      return "The program was ended by signal {number}" + name + ".";
  }
}

}  // namespace

Sentences runSentences() {
  return {
      say<fact::LongerTime>("{language} gets {factor} times the time limit: {limitSeconds} s for each test."),
      say<fact::MoreMemory>("{language} gets {factor} times the memory limit: {limitBytes:mib} MiB."),
      say<fact::MemoryForRuntime>(
          "{language} gets {limitBytes:mib} MiB for your data, and {bytes:mib} MiB more for its runtime."),
      say<fact::UnopenedFiles>(unopenedFilesSentence),
      say<fact::GlobalsTooLarge>("The program's global arrays take {bytes:mib} MiB, and the limit is "
                                 "{limitBytes:mib} MiB. Make them smaller."),
      say<fact::OverMemory>("The program used more than {limitBytes:mib} MiB of memory.\n"
                            "Look for a container that only grows, a recursion that never ends, or an array "
                            "that is too large."),
      say<fact::OverMemoryByStack>(
          "The program used more than {limitBytes:mib} MiB of memory, in a stack overflow.\nCheck that every "
          "recursion reaches its base case, and that no local array is huge."),
      say<fact::AllocationRefused>("The program asked for {bytes:mib} MiB of memory, and failed when that "
                                   "was refused. The limit is {limitBytes:mib} MiB."),
      say<fact::OutOfMemory>(
          "{type}: it asked for more memory than there is. The limit is {limitBytes:mib} MiB."),
      say<fact::OverOutput>(overOutputSentence),
      say<fact::OverTime>("The program used more than {limitSeconds} s of CPU time."),
      say<fact::Idle>("The program was idle: asleep or waiting for most of {wallSeconds:ms} ms, with only "
                      "{cpuSeconds:ms} ms of CPU time."),
      say<fact::ForbiddenCall>(forbiddenCallSentence),
      say<fact::Uncaught>(uncaughtSentence),
      say<fact::Raised>(raisedSentence),
      say<fact::CalledFrom>("called from here"),
      say<fact::AssertionFailed>("An assertion failed (SIGABRT): {condition}"),
      say<fact::StackOverflow>(
          "The program crashed with a stack overflow (SIGSEGV) at {stackBytes:mib} MiB.\nCheck that every "
          "recursion reaches its base case, and that no local array is huge."),
      say<fact::Signal>(signalSentence),
      say<fact::ExitCode>("The program ended with exit code {code}. It must end with 0."),
      say<fact::JudgeFailed>("The judge could not do its work: {why:lines}"),
      say<fact::CacheVanishes>("The judge could not do its work: its cache is deleted again and again."),
      say<fact::NoLandlock>("this kernel has no Landlock, so a submission can read your files"),
      say<fact::SmallStack>(
          "your hard limit (ulimit -Hs) holds the stack to {stackBytes:mib} MiB, below the memory limit"),
      say<fact::NoCache>("cannot keep programs in {folder}, so every run must compile again"),
  };
}

}  // namespace kata
