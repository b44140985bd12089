#include "judge/language/native/preprocessor.hpp"

#include <algorithm>

#include "judge/language/native/diagnostics.hpp"
#include "judge/language/native/toolchain.hpp"

namespace kata {
namespace {

struct Preprocessed {
  std::string rules;
  std::string errors;
};

// With -MG, a header that is not there is listed, and is no error. A file that asks whether a header is there
// is told so, since then it goes on to name it.
Words commandFor(const Toolchain& toolchain, const Submission& source, const Words& files) {
  Words command =
      splitWords("-M -MG -w -nostdinc -iquote . -idirafter kata-nowhere -DONLINE_JUDGE -D__has_include(x)=1");
  command = command + toolchain.plainMessageFlags() + source.compilerOptions;
  if (toolchain.isClang()) command.emplace_back("-ferror-limit=0");
  const auto isC = [](const std::string& file) { return file.ends_with(".c"); };
  if (std::none_of(files.begin(), files.end(), isC)) command.emplace_back("-std=gnu++20");
  for (const auto& file : files) command = command + Words{"-x", isC(file) ? "c" : "c++", "./" + file};
  return command;
}

Preprocessed preprocess(Builder& builder, const Submission& source, const Words& files,
                        const Words& flags = {}) {
  const Toolchain& toolchain = builder.tool<Toolchain>();
  const Words command = flags + commandFor(toolchain, source, files);
  const std::string key = cacheKey(command + Words{toolchain.identity()}, source.files);
  if (const Part known = builder.cache.find(key)) {
    const std::string both = readFile(known->folder / "kata-answer");
    const std::size_t border = both.find('\0');
    return {both.substr(0, border), both.substr(border + 1)};
  }
  Scratch workspace;
  writeFiles(workspace.path(), source.files);
  // GCC lists <name> only if it has a place to look.
  fs::create_directory(workspace.path() / "kata-nowhere");
  const ToolResult result = toolchain.compile(command, workspace.path());
  if (result.exceeded) return {};  // The compiler will meet the same limit, and say so.
  writeFile(workspace.path() / "kata-answer", result.output + '\0' + result.errors);
  builder.cache.store(key, std::move(workspace), {"kata-answer"});
  return {result.output, result.errors};
}

std::string normalName(const std::string& name) { return fs::path(name).lexically_normal(); }

// Make's own characters are escaped: a space or "#" by a backslash, and "$" by another.
Words wordsOfRule(std::string_view rule) {
  Words words(1);
  while (!rule.empty()) {
    const bool isEscaped = isOneOf(rule.substr(0, 2), {"\\ ", "\\#", "$$"});
    if (isEscaped) rule.remove_prefix(1);
    if (rule[0] == ' ' && !isEscaped) {
      words.emplace_back();
    } else {
      words.back() += rule[0];
    }
    rule.remove_prefix(1);
  }
  std::erase(words, "");
  return words;
}

}  // namespace

std::vector<Words> readMakeRules(std::string_view text) {
  const std::string unbroken = replaceAll(std::string(text), " \\\n", " ");
  std::vector<Words> rules;
  for (const auto line : split(unbroken, '\n')) {
    const Words words = wordsOfRule(line);
    const auto endsTarget = [](const std::string& word) { return word.ends_with(':'); };
    const auto target = std::find_if(words.begin(), words.end(), endsTarget);
    if (target != words.end()) rules.emplace_back(target + 1, words.end());
  }
  return rules;
}

std::map<std::string, Includes> includesOf(Builder& builder, const Submission& source, const Words& files) {
  if (files.empty()) return {};
  const Words present = namesOf(source.files);
  std::map<std::string, Includes> all;
  for (const Words& rule : readMakeRules(preprocess(builder, source, files).rules)) {
    if (rule.empty()) continue;
    Includes& includes = all[normalName(rule[0])];
    for (std::size_t i = 1; i < rule.size(); ++i) {
      if (isAmong(normalName(rule[i]), present)) {
        includes.found.push_back(normalName(rule[i]));
      } else {
        includes.missing.push_back(rule[i]);
      }
    }
  }
  return all;
}

Includes includesOf(Builder& builder, const Submission& source, const std::string& file) {
  const auto all = includesOf(builder, source, Words{file});
  return all.empty() ? Includes() : all.begin()->second;
}

// The preprocessor reports each use of a name that is poisoned.
bool usesName(Builder& builder, const Submission& source, const std::string& file, const Words& names) {
  Submission poisoned = source;
  poisoned.files.push_back({"kata-poison.h", "#pragma GCC poison " + join(names, " ") + "\n"});
  const std::string errors = preprocess(builder, poisoned, {file}, {"-include", "kata-poison.h"}).errors;
  for (const CompilerMessage& error : errorsAmong(errors)) {
    if (contains(error.text, "poisoned") && normalName(error.file) == file) return true;
  }
  return false;
}

bool holdsAfter(Builder& builder, Submission source, const std::string& file, const std::string& condition) {
  const std::string question = "kata-question" + fs::path(file).extension().string();
  source.files.push_back(
      {question, "#include \"" + file + "\"\n#if " + condition + "\n#include \"kata-yes\"\n#endif\n"});
  return isAmong("kata-yes", includesOf(builder, source, question).missing);
}

}  // namespace kata
