#include "judge/check/assess.hpp"

#include <csignal>

namespace kata {
namespace {

bool is(const std::optional<Finding>& finding, Kind kind) { return finding && finding->kind == kind; }

// A refusal alone proves nothing: the program may have coped with it, and failed later for its own reasons.
bool diedOfRefusal(const Evidence& evidence) {
  const int signal = evidence.run.signal;
  const bool threw = is(evidence.lastWords, Kind::Uncaught) &&
                     isOneOf(evidence.lastWords->values[0].text, {"std::bad_alloc", "std::system_error"});
  return evidence.run.refusedBytes > 0 &&
         (signal == SIGSEGV || signal == SIGBUS || (signal == SIGABRT && threw));
}

std::optional<Finding> memoryFault(const Evidence& evidence) {
  constexpr std::uint64_t kRoomForLibraries = 64 * kMiB;
  const Ending& run = evidence.run;
  const std::uint64_t limit = evidence.limits.memoryBytes;
  if (is(evidence.buildFailure, Kind::GlobalsUnwritable)) return evidence.buildFailure;
  if (evidence.buildFailure) return std::nullopt;
  if (evidence.imageBytes + kRoomForLibraries > evidence.addressSpace)
    return Finding(Kind::GlobalsTooLarge, {evidence.imageBytes, limit});
  if (run.peakBytes > limit)
    return Finding(run.stackBytes > limit / 2 ? Kind::OverMemoryByStack : Kind::OverMemory, {limit});
  if (diedOfRefusal(evidence)) return Finding(Kind::AllocationRefused, {run.refusedBytes, limit});
  if (!run.succeeded() && is(evidence.lastWords, Kind::OutOfMemory))
    return Finding(Kind::OutOfMemory, {limit}).at(evidence.lastWords->place);
  return std::nullopt;
}

Finding crashOf(const Evidence& evidence) {
  const Ending& run = evidence.run;
  const bool raised = is(evidence.lastWords, Kind::Raised);
  if (run.signal == 0) return raised ? *evidence.lastWords : Finding(Kind::ExitCode, {run.exitCode});
  if (run.signal == SIGABRT && evidence.lastWords && !raised) return *evidence.lastWords;
  if (run.signal == SIGSEGV && run.stackBytes >= evidence.stack / 10 * 9)
    return {Kind::StackOverflow, {run.stackBytes}};
  return {Kind::Signal, {run.signal}};
}

Assessment failing(Verdict verdict, Finding cause) { return {verdict, std::move(cause)}; }

}  // namespace

Assessment assess(const Evidence& evidence) {
  const Ending& run = evidence.run;
  const Limits& limits = evidence.limits;
  // Filling memory takes time, so a run over both limits is MLE.
  if (auto fault = memoryFault(evidence)) return {Verdict::MLE, std::move(fault)};
  if (evidence.buildFailure) return {Verdict::CE, evidence.buildFailure};
  if (limits.passedBy(run.outputBytes, run.errorBytes)) {
    return failing(Verdict::OLE, {Kind::OverOutput, {limits.outputBytes, run.outputBytes, run.errorBytes}});
  }
  if (run.stop == Stop::ForbiddenCall)
    return failing(Verdict::RE, {Kind::ForbiddenCall, {run.forbiddenCall}});
  if (run.stop == Stop::Cpu || run.cpuSeconds > limits.cpuSeconds)
    return failing(Verdict::TLE, {Kind::OverTime, {limits.cpuSeconds}});
  if (run.stop == Stop::Idle) return failing(Verdict::TLE, {Kind::Idle, {run.wallSeconds, run.cpuSeconds}});
  if (!run.succeeded()) return failing(Verdict::RE, crashOf(evidence));
  if (!evidence.complaint) return {};
  const Kind kind = evidence.complaint->kind;
  const bool ours = kind == Kind::JudgeFailed || kind == Kind::AdapterFailed || kind == Kind::CacheVanishes ||
                    kind == Kind::CheckerUnbuilt || kind == Kind::CheckerFailed;
  return {ours ? Verdict::JE : Verdict::WA, evidence.complaint};
}

bool overrules(Verdict next, Verdict sofar) {
  return next != sofar && (sofar == Verdict::AC || next == Verdict::JE);
}

}  // namespace kata
