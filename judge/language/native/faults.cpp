// What the C++ library, the C library and the sanitizers write as a program dies.
#include <fmt/core.h>

#include "judge/language/native/facts.hpp"
#include "judge/language/native/native.hpp"
#include "judge/language/native/toolchain.hpp"
#include "judge/model/facts/evidence.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

// The first match wins.
const std::vector<std::pair<std::string_view, Finding>>& knownFaults() {
  static const std::vector<std::pair<std::string_view, Finding>> faults{
      {"an empty container", fact::EmptyContainer{}},
      {"past-the-end iterator", fact::PastTheEnd{}},
      {"singular iterator", fact::StaleIterator{}},
      {"Assertion '__n < this->size()' failed", fact::BadIndex{}},
      {"Assertion '__pos <= size()' failed", fact::BadStringIndex{}},
      {"Assertion '!this->empty()' failed", fact::EmptyContainer{}},
      {"\nError: ", fact::BadLibraryCall{}},
      {"Assertion '", fact::BadLibraryCall{}},
      {"Assertion `", fact::FailingAssertion{}},
      {"terminate called after throwing", fact::ThrownHere{}},
      {"AddressSanitizer: heap-buffer-overflow", fact::BadHeapIndex{}},
      {"AddressSanitizer: global-buffer-overflow", fact::BadGlobalIndex{}},
      {"stack-buffer-", fact::BadLocalIndex{}},
      {"AddressSanitizer: heap-use-after-free", fact::UseAfterFree{}},
      {"AddressSanitizer: stack-use-after-", fact::UseAfterScope{}},
      {"AddressSanitizer: attempting", fact::BadFree{}},
      {"AddressSanitizer: stack-overflow", fact::OverflowsHere{}},
      {"AddressSanitizer: SEGV", fact::BadPointer{}},
      {"AddressSanitizer: FPE", fact::DivisionByZero{}},
      {"AddressSanitizer: ABRT", fact::AbortsHere{}},
      {"-param-overlap", fact::OverlappingCopy{}},
  };
  return faults;
}

// The text between the last `opening` and the next `closing`.
std::string lastBetween(std::string_view text, std::string_view opening, std::string_view closing) {
  const auto at = text.rfind(opening);
  if (at == std::string_view::npos) return "";
  text.remove_prefix(at + opening.size());
  return shortened(text.substr(0, text.find(closing)), 300);
}

// The number that follows `words`, if they are there.
std::optional<long long> numberAfter(std::string_view text, std::string_view words) {
  const auto at = text.find(words);
  if (at == std::string_view::npos) return std::nullopt;
  return std::atoll(std::string(text.substr(at + words.size(), 24)).c_str());
}

// From the library's debug mode; or from where AddressSanitizer found an access to be, in items of that
// access's size.
std::optional<Finding> indexAndSize(std::string_view report) {
  const std::string text =
      join(splitWords(report.substr(report.size() - std::min<std::size_t>(report.size(), 20000))), " ");
  const auto size = numberAfter(text, "container only holds ");
  if (const auto index = numberAfter(text, "out-of-bounds index "); index && size)
    return fact::IndexAndSize{.index = *index, .size = *size};
  const long long item =
      numberAfter(text, "READ of size ").value_or(numberAfter(text, "WRITE of size ").value_or(0));
  if (item <= 0 || item > 8 || !contains(text, "-buffer-")) return std::nullopt;
  const auto apart = numberAfter(text, " is located ");
  if (!apart) return std::nullopt;
  const std::string_view where = std::string_view(text).substr(text.find(" is located "), 400);
  const bool before = containsAny(where.substr(0, 50), {"left of", "before"});
  const auto bytes = contains(where.substr(0, 70), "global variable")
                         ? numberAfter(where, " of size ")
                         : numberAfter(where, contains(where.substr(0, 50), " of ") ? " of "
                                              : before                              ? " before "
                                                                                    : " after ");
  if (!bytes) return std::nullopt;
  return fact::IndexAndSize{.index = (before ? -*apart : *bytes + *apart) / item, .size = *bytes / item};
}

std::optional<Finding> faultNamedIn(std::string_view report) {
  if (const std::string words = lastBetween(report, "runtime error: ", "\n"); !words.empty()) {
    if (containsAny(words, {"load of value 254,", "load of value 170,"})) return fact::UnsetRead{};
    return words.starts_with("execution reached the end")
               ? Finding(fact::MissingReturn{})
               : Finding(fact::UndefinedBehaviour{.message = words});
  }
  if (auto found = indexAndSize(report)) return found;
  for (const auto& [words, fault] : knownFaults()) {
    if (contains(report, words)) return fault;
  }
  return std::nullopt;
}

// The addresses of the first stack trace, innermost first: "    #3 0x401a2b  (module+0x401a2b)".
Words traceIn(std::string_view report) {
  Words addresses;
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

// For each frame, a line with its function and a line with its place. Empty without addr2line.
std::string framesOf(const Toolchain& toolchain, const Build& build, const Words& trace) {
  const fs::path addr2line = findProgram("addr2line");
  if (addr2line.empty() || trace.empty()) return "";
  const std::string& program = build.program.job.arguments[0];
  return runTool(toolchain.jobFor(Words{addr2line, "-i", "-f", "-e", program} + trace, {program}), {}).output;
}

Place innermostOwnLine(const Build& build, const std::string& frames) {
  for (auto line : split(frames, '\n')) {  // "/tmp/kata-scratch-abcdef/main.cpp:12 (discriminator 1)"
    line = line.substr(0, line.find(" (discriminator"));
    const auto colon = line.rfind(':');
    const auto workspace = line.rfind("/kata-scratch-");
    if (colon == std::string_view::npos || workspace == std::string_view::npos) continue;
    const std::string_view file = line.substr(0, colon).substr(line.find('/', workspace + 1) + 1);
    Place place = build.source.placeOf(file, parseCount(line.substr(colon + 1)).value_or(0));
    if (!place.file.empty()) return place;
  }
  return {};
}

}  // namespace

CrashReport NativeLanguage::crashReport(const Submission&, std::string_view errors) const {
  if (const auto type = lastBetween(errors, "after throwing an instance of '", "'"); !type.empty()) {
    return {fact::Uncaught{.type = type,
                           .message = lastBetween(errors, "what():  ", "\n"),
                           .lacksResource = isOneOf(type, {"std::bad_alloc", "std::system_error"}),
                           .rejectsValue = type == "std::invalid_argument"}};
  }
  if (const auto condition = lastBetween(errors, "Assertion `", "' failed"); !condition.empty())
    return {Finding(fact::AssertionFailed{.condition = condition})};
  return {};
}

Findings NativeLanguage::faultsIn(const Recipe& recipe, const Build& build, std::string_view report,
                                  bool endedWell) const {
  const Toolchain& toolchain = recipe.builder.tool<Toolchain>();
  Words reads;
  for (const auto line : split(report, '\n')) {
    if (line.starts_with("kata-unset 0x") && reads.size() < 40) reads.emplace_back(line.substr(11, 18));
  }
  Findings faults;
  // The library copies unset members all the time, so only a read on one of the user's lines counts.
  if (Place place = innermostOwnLine(build, framesOf(toolchain, build, reads)); !place.file.empty())
    faults.push_back(Finding(fact::UnsetRead{}).at(std::move(place)));
  auto fault = endedWell ? std::nullopt : faultNamedIn(report);
  if (!fault) return faults;
  const std::string frames = framesOf(toolchain, build, traceIn(report));
  Place place = innermostOwnLine(build, frames);
  // The index, or the pointer, is then the driver's, and would mean nothing to the user.
  if (place.file.empty() && contains(frames, "kataEntry")) fault = fact::FaultInResult{};
  faults.push_back(std::move(*fault).at(std::move(place)));
  return faults;
}

}  // namespace kata
