#include "judge/language/outlines.hpp"

#include "judge/language/tool.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

constexpr Limits kParserLimits{kToolLimits.cpuSeconds, kToolLimits.memoryBytes, 256 * kMiB};

std::string ownFilesOf(const Submission& source) {
  std::string names;
  for (const SourceFile& file : source.files) {
    if (file.isUsersOwn()) names += file.name + '\0';
  }
  return names;
}

}  // namespace

std::string lastErrorLine(std::string_view errors) {
  const auto lines = split(trim(errors), '\n');
  return lines.empty() ? "the parser crashed" : printableLine(shortened(lines.back(), 300));
}

Outline runParser(Builder& builder, const Job& parser, const std::string& identity, const Submission& source,
                  const SourceFile& file) {
  const std::string ownFiles = ownFilesOf(source);
  const std::string key = cacheKey(parser.arguments + Words{identity, ownFiles}, source.files);
  if (const Part known = builder.cache.find(key))
    return readOutline(readFile(known->folder / "record"), file.text);

  const Scratch workspace;
  writeFiles(workspace.path(), source.files);
  writeFile(workspace.path() / kOwnFilesList, ownFiles);
  const ToolResult result = runTool(parser, workspace.path(), kParserLimits);
  if (result.exceeded) throw JudgeError("the file is too large or too complex for the parser");
  if (!result.succeeded) throw JudgeError(lastErrorLine(result.errors));
  Outline outline = readOutline(result.output, file.text);

  Scratch entry;
  writeFile(entry.path() / "record", result.output);
  builder.cache.store(key, std::move(entry), {"record"});
  return outline;
}

}  // namespace kata
