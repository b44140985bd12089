#include "judge/compile/build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/compile/diagnostics.hpp"
#include "judge/compile/elf.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

struct Dialect {
  int standard;
  bool prelude;
};

// The first that compiles is used. The later ones serve files whose names clash with the prelude's.
constexpr std::array<Dialect, 4> kDialects{{{20, true}, {20, false}, {17, false}, {14, false}}};

// What the prelude leaves out for speed, if the source may need it.
std::vector<std::string> lateHeaders(const Source& source) {
  const auto mentions = [&](std::initializer_list<std::string_view> words) {
    return std::any_of(source.files.begin(), source.files.end(),
                       [&](const SourceFile& file) { return containsAny(file.text, words); });
  };
  std::vector<std::string> headers;
  if (mentions({"filesystem", "future", "async", "promise", "packaged_task", "launch"}))
    headers.emplace_back("kata/rarities.hpp");
  if (mentions({"airy_", "bessel", "beta", "ellint", "expint", "hermite", "hyperg", "laguerre", "legendre",
                "neumann", "riemann_zeta", "special_functions", "SPEC_FUNCS"}))
    headers.emplace_back("kata/special_functions.hpp");
  return headers;
}

// One submission on its way through the compiler and the linker, in a private folder.
class Attempt {
 public:
  Attempt(const Kit& kit, const Source& source, Flavour flavour)
      : kit_(kit), source_(source), flavour_(flavour) {
    writeFiles(workspace_.path(), source.files);
  }

  Finding compile() {
    const ToolResult first = compileAs(kDialects[0]);
    messages_ = first.errors;
    if (first.succeeded) return {};
    if (!first.exceeded.empty() || !mayCompileAnotherWay(first.errors)) return failure(first);
    std::string withoutPrelude;
    for (std::size_t i = 1; i < kDialects.size(); ++i) {
      const ToolResult retry = compileAs(kDialects[i]);
      if (!retry.exceeded.empty()) break;
      if (i == 1) withoutPrelude = retry.errors;
      if (!retry.succeeded) continue;
      messages_ = retry.errors;
      notes_.push_back(
          fmt::format("Compiled as GNU C++{} without the prelude, as it does not compile behind it.",
                      kDialects[i].standard));
      return {};
    }
    Finding finding = failure(first);
    // A name that only clashes with the prelude's is no error, so what fails without it is shown too.
    if (finding.verdict == Verdict::CE &&
        containsAny(finding.message, {"is ambiguous", "different kind of"})) {
      finding.message +=
          "\n\nA global's name may clash with the standard library's. Without the prelude, the first error "
          "is:\n" +
          describeErrors(withoutPrelude, source_, "");
    }
    return finding;
  }

  Finding link() {
    const ObjectFile object = readObjectFile(workspace_.path() / "submission.o");
    const bool hasMain = object.defined.contains("main");
    std::vector<fs::path> parts{kit_.startupObject()};
    Arguments flags = kit_.linkFlags(flavour_) + Arguments{"-o", "program"};
    if (hasEntryPoint(object)) {
      // Of two mains the linker keeps the first: the driver's.
      parts.push_back(kit_.driverObject());
      if (hasMain) {
        flags.emplace_back("-Wl,--allow-multiple-definition");
        notes_.emplace_back(
            "The file has a function with a known signature, so that was called, and its main() ignored.");
      }
    } else if (!hasMain) {
      return {Verdict::CE, fmt::format("The file has no {} that the judge knows how to call.\n{}",
                                       kit_.problem.driver.empty() ? "main()" : "function",
                                       signatureAdvice(expectedSignature(kit_.problem)) + publicAdvice())};
    } else if (!kit_.problem.driver.empty()) {
      notes_.push_back(
          "Judged as a whole program: it has a main(), and no function with a known signature, such as\n   "
          " " +
          expectedSignature(kit_.problem) + publicAdvice());
    }
    writeFile(workspace_.path() / "image", std::to_string(object.memoryBytes));
    const ToolResult result = kit_.toolchain.compile(
        Arguments(parts.begin(), parts.end()) + Arguments{"submission.o"} + flags, workspace_.path(), parts);
    if (result.succeeded) return {};
    if (object.memoryBytes >= 2048 * kMiB) return globalsTooLarge(object.memoryBytes);
    if (containsAny(result.errors, {"cannot find -l", "unable to find library", "cannot find /"})) {
      throw JudgeError("a library that the build needs is not installed:\n" + result.errors);
    }
    return failure(result);
  }

  Artifact keep(const std::string& key) && {
    const fs::path folder = workspace_.path();
    fs::permissions(folder / "program", fs::perms::owner_all);
    writeFile(folder / "note", join(notes_, "\n"));
    writeFile(folder / "messages", messages_);
    if (flavour_ == Flavour::Coverage) return {folder, {}, std::make_unique<Scratch>(std::move(workspace_))};
    const auto dependencies = systemDependencies(folder, readable_);
    return kit_.cache.store(key, std::move(workspace_), {"program", "note", "messages", "image"},
                            dependencies);
  }

 private:
  ToolResult compileAs(Dialect dialect) {
    readable_ = {kit_.headers()};
    Arguments arguments = kit_.compileFlags(flavour_) +
                          Arguments{fmt::format("-std=gnu++{}", dialect.standard), "-iquote", "."};
    if (dialect.prelude) {
      arguments = arguments + kit_.preludeArguments(flavour_, readable_);
      for (const auto& header : lateHeaders(source_))
        arguments = arguments + Arguments{"-include", kit_.headers() / header};
    } else {
      arguments.emplace_back("-Wfatal-errors");
    }
    if (!kit_.problem.entryHeader.empty())
      arguments = arguments + Arguments{"-include", kit_.headers() / kit_.problem.entryHeader};
    arguments = arguments + kit_.headerArguments() +
                Arguments{"-MD", "-MF", "dependencies", "-c", kSubmissionName, "-o", "submission.o"};
    return kit_.toolchain.compile(arguments, workspace_.path(), readable_);
  }

  bool hasEntryPoint(const ObjectFile& object) const {
    if (kit_.problem.driver.empty()) return false;
    if (!kit_.problem.entryHeader.empty()) return !object.needed.contains("kataNoEntryPoint");
    const auto wanted = readObjectFile(kit_.driverObject()).needed;
    return std::any_of(wanted.begin(), wanted.end(),
                       [&](const auto& name) { return object.defined.contains(name); });
  }

  std::string publicAdvice() const {
    if (kit_.problem.entryHeader.empty() || !contains(source_.text(), "class ")) return "";
    return "\n\nThe problem's statement lists any other forms. A function in a class must come after "
           "'public:'.";
  }

  static Finding globalsTooLarge(std::uint64_t bytes) {
    return {Verdict::MLE, fmt::format("The program's global arrays take at least {} MiB. Make them smaller.",
                                      bytes / kMiB)};
  }

  Finding failure(const ToolResult& result) const {
    for (const auto& folder : readable_) {
      if (!fs::exists(folder))
        throw JudgeError("the cache was deleted during the build; run the command again");
    }
    // An initialised array is written out in full, so one that is too large stops the assembler.
    if (containsAny(result.errors,
                    {"File size limit exceeded signal", "command failed: File size limit exceeded"})) {
      return globalsTooLarge(kToolFileBytes);
    }
    if (!result.exceeded.empty()) {
      return {Verdict::CE, "The compiler went past its limit of " + result.exceeded +
                               ". Look for a template, macro or #include that expands without end."};
    }
    return {Verdict::CE, describeErrors(result.errors, source_, expectedSignature(kit_.problem))};
  }

  const Kit& kit_;
  const Source& source_;
  Flavour flavour_;
  Scratch workspace_;
  std::vector<fs::path> readable_;
  std::vector<std::string> notes_;
  std::string messages_;
};

}  // namespace

Build buildSubmission(const Kit& kit, const Source& source, Flavour flavour) {
  const std::string key =
      cacheKey(kit.compileFlags(flavour) + kit.linkFlags(flavour) + Arguments{kit.identity()}, source.files);
  auto artifact = kit.cache.find(key);
  if (!artifact) {
    // On a cold cache these take as long as the prelude does, so they are built beside it.
    const auto otherParts = std::async(std::launch::async, [&kit] {
      kit.startupObject();
      if (!kit.problem.driver.empty()) kit.driverObject();
      if (!kit.problem.checker.empty()) kit.checkerProgram();
    });
    Attempt attempt(kit, source, flavour);
    Finding failure = attempt.compile();
    if (failure.verdict == Verdict::AC) failure = attempt.link();
    if (failure.verdict != Verdict::AC) return {failure};
    artifact = std::move(attempt).keep(key);
  }
  const fs::path folder = artifact->folder;
  return {{},
          readFile(folder / "note"),
          describeWarnings(readFile(folder / "messages"), source),
          std::move(*artifact),
          std::stoull(readFile(folder / "image"))};
}

}  // namespace kata
