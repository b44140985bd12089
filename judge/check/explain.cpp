#include "judge/check/explain.hpp"

#include <fmt/core.h>

#include <array>

#include "judge/check/runner.hpp"
#include "judge/compile/diagnostics.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// What a report says, and what that means. The first match wins.
constexpr std::array<std::pair<std::string_view, std::string_view>, 17> kFaultMeanings{{
    {"Assertion '__n < this->size()' failed", "an index is out of range: negative, or not below the size"},
    {"Assertion '__pos <= size()' failed", "an index is out of range for this string"},
    {"Assertion '!this->empty()' failed", "an element is taken from an empty container"},
    {"Assertion '", "a standard library function is called with an argument that it does not allow"},
    {"Assertion `", "this assertion fails"},
    {"terminate called after throwing", "the exception is thrown here"},
    {"AddressSanitizer: heap-buffer-overflow",
     "an index is out of range for a vector, or an array made with new"},
    {"AddressSanitizer: global-buffer-overflow", "an index is out of range for a global array"},
    {"stack-buffer-", "an index is out of range for a local array"},
    {"AddressSanitizer: heap-use-after-free",
     "memory is used after it was freed, perhaps through a reference into a vector that has grown"},
    {"AddressSanitizer: stack-use-after-", "a local variable is used after its scope has ended"},
    {"AddressSanitizer: attempting", "memory is freed twice, or was never allocated"},
    {"AddressSanitizer: stack-overflow", "the stack overflows here"},
    {"AddressSanitizer: SEGV", "a null or invalid pointer is used, or an index far out of range"},
    {"AddressSanitizer: FPE", "division by zero"},
    {"AddressSanitizer: ABRT", "the program aborts here"},
    {"-param-overlap", "memory is copied onto itself"},
}};

std::string faultIn(std::string_view report) {
  constexpr std::string_view kUndefined = "runtime error: ";
  if (const auto at = report.find(kUndefined); at != std::string_view::npos) {
    report.remove_prefix(at + kUndefined.size());
    if (report.starts_with("execution reached the end"))
      return "this function ends without returning a value";
    return shortened(report.substr(0, report.find('\n')), 200);
  }
  for (const auto& [words, meaning] : kFaultMeanings) {
    if (contains(report, words)) return std::string(meaning);
  }
  return "";
}

// The addresses of the first stack trace, innermost first: "    #3 0x401a2b  (module+0x401a2b)".
Arguments traceIn(std::string_view report) {
  Arguments addresses;
  for (const auto line : split(report, '\n')) {
    const auto words = splitWords(line.substr(0, 100));
    if (words.size() >= 2 && words[0] == fmt::format("#{}", addresses.size()) && words[1].starts_with("0x")) {
      addresses.push_back(words[1]);
    } else if (!addresses.empty()) {
      break;
    }
  }
  return addresses;
}

std::string atUserLine(const Kit& kit, const Build& build, const Source& source, std::string_view report,
                       const std::string& fault) {
  const fs::path addr2line = findProgram("addr2line");
  if (addr2line.empty()) return "";
  const auto lookup = kit.toolchain.run(Arguments{addr2line, "-i", "-e", build.program()} + traceIn(report),
                                        {}, {build.program()});
  for (auto place :
       split(lookup.output, '\n')) {  // "/tmp/kata-scratch-abcdef/submission.cpp:12 (discriminator 1)"
    place = place.substr(0, place.find(" (discriminator"));
    const auto colon = place.rfind(':');
    const auto workspace = place.rfind("/kata-scratch-");
    if (colon == std::string_view::npos || workspace == std::string_view::npos) continue;
    const std::string_view file = place.substr(0, colon).substr(place.find('/', workspace + 1) + 1);
    std::string quote = quoteLine(source, file, parseCount(place.substr(colon + 1)).value_or(0), fault);
    if (!quote.empty()) return quote;
  }
  return "";
}

}  // namespace

std::string explainFailure(const Kit& kit, const Source& source, const TestCase& test, const Limits& limits,
                           Verdict verdict) try {
  const Build build = buildSubmission(kit, source, Flavour::Sanitized);
  if (build.failure.verdict != Verdict::AC) return "";
  const Descriptor input = inputOf(test);
  Job job = jobFor(build.program(), test,
                   {limits.cpuSeconds * 3 + 2, limits.memoryBytes * 4, limits.outputBytes * 2});
  job.role = Role::Sanitized;
  job.input = &input;
  const Outcome outcome = runSandboxed(job);
  if (outcome.succeeded()) return "";

  constexpr std::uint64_t kTail = kMiB / 8;
  const std::uint64_t size = sizeOf(outcome.errors);
  const std::string report = readPart(outcome.errors, size - std::min(size, kTail));
  const std::string fault = faultIn(report);
  // Instrumented frames are larger, so an overflow here says nothing about a run that had none.
  if (fault.empty() || (verdict == Verdict::WA && contains(report, "stack-overflow"))) return "";
  const std::string quote = atUserLine(kit, build, source, report, fault);
  return "A second run, with checks for undefined behaviour, found this:\n" + (quote.empty() ? fault : quote);
} catch (const JudgeError& error) {
  return "A second run, with checks for undefined behaviour, was not possible: " +
         shortened(error.what(), 200);
}

}  // namespace kata
