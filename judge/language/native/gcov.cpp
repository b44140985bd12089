// The lines that ran, by gcov and gcovr.
#include <pugixml.hpp>

#include "judge/language/native/native.hpp"
#include "judge/language/native/toolchain.hpp"
#include "judge/language/python/interpreter.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// The gcov that matches the compiler: g++-13 has gcov-13, clang++-14 has llvm-cov-14.
std::string matchingGcov(const Toolchain& toolchain) {
  const std::string name = toolchain.compiler().filename().string();
  const std::string version = contains(name, "++-") ? name.substr(name.find("++-") + 2) : "";
  const std::string tool = (toolchain.isClang() ? "llvm-cov" : "gcov") + version;
  for (const auto& path :
       {findProgram(fs::canonical(toolchain.compiler()).parent_path() / tool), findProgram(tool)}) {
    if (!path.empty()) return path.string() + (toolchain.isClang() ? " gcov" : "");
  }
  throw JudgeError("coverage needs " + tool + ", which is not installed");
}

}  // namespace

LinesRun NativeLanguage::linesRun(const Recipe& recipe, const Build& build) const {
  const auto python = Interpreter::withModule("gcovr", recipe.builder.cache);
  if (!python)
    throw JudgeError("coverage needs gcovr: install it, for example with 'sudo apt-get install gcovr'");
  for (const auto& counters : build.program.job.policy.writable) {
    if (fs::is_empty(counters)) fs::remove(counters);
  }
  // It reads the sources too, and the prelude's and the problem's headers are in the cache.
  const Toolchain& toolchain = recipe.builder.tool<Toolchain>();
  Job job = python->jobFor({"-m", "gcovr", "--root", build.program.folder(), "--gcov-executable",
                            matchingGcov(toolchain), "--exclude-throw-branches", "--xml",
                            build.program.folder() / "kata-lines.xml"});
  const Job tools = toolchain.jobFor({}, job.policy.readable);
  job.policy = tools.policy;
  job.policy.readable.insert(job.policy.readable.end(), {recipe.builder.cache.folder(), "/usr/share"});
  job.environment = job.environment + tools.environment;
  const ToolResult result = runTool(job, build.program.folder());
  if (!result.succeeded) throw JudgeError("gcovr failed:\n" + shortened(result.errors, 1500));

  pugi::xml_document report;
  report.load_file((build.program.folder() / "kata-lines.xml").c_str());
  LinesRun lines;
  for (const auto& file : report.select_nodes("//class")) {
    const SourceFile* own = build.source.file(file.node().attribute("filename").value());
    if (own == nullptr || own->name.starts_with("kata-library/")) continue;
    for (const auto& line : file.node().child("lines"))
      lines[own->name][line.attribute("number").as_int()] |= line.attribute("hits").as_double() > 0;
  }
  return lines;
}

std::vector<ToolReport> NativeLanguage::tools(Builder& builder) const {
  const Toolchain& toolchain = builder.tool<Toolchain>();
  const auto python = Interpreter::withModule("gcovr", builder.cache);
  return {{"compiler", toolchain.compiler().string() + ": " + toolchain.version(), "g++"},
          {"gcovr", python ? python->executable() : "", "gcovr"}};
}

}  // namespace kata
