#include "judge/output/templates.hpp"

#include <fmt/core.h>

#include <array>

#include "judge/language/language.hpp"

namespace kata {
namespace {

// A Python expression for a random value.
std::string randomValue(Type type) {
  constexpr std::array<const char*, 8> kScalars{"",
                                                "rng.random() < 0.5",
                                                "rng.choice(\"abc\")",
                                                "rng.randint(1, size)",
                                                "rng.randint(1, size)",
                                                "rng.randint(1, size)",
                                                "rng.random()",
                                                "\"\".join(rng.choices(\"abc\", k=size))"};
  return type.depth > 0 ? "[" + randomValue(type.item()) + " for _ in range(size)]"
                        : kScalars.at(static_cast<std::size_t>(type.scalar));
}

std::string generatorFor(const std::optional<Signature>& signature) {
  std::string text = R"("""generator SIZE SEED: prints one input."""
import json
import random
import sys

size, seed = map(int, sys.argv[1:])
rng = random.Random(seed)
)";
  for (const auto& [type, name] :
       signature ? signature->parameters : std::vector<Parameter>{{{Scalar::Int}, "n"}})
    text += fmt::format("print(json.dumps({}, separators=(\",\", \":\")))  # {}\n", randomValue(type), name);
  return text;
}

std::string validatorFor(const std::optional<Signature>& signature) {
  Words names;
  for (const auto& parameter : signature ? signature->parameters : std::vector<Parameter>{{{}, "n"}})
    names.push_back(parameter.name);
  return fmt::format(
      R"("""Reads one input, an argument a line, and exits with 42 if it is within the constraints."""
import json
import sys

[{}] = map(json.loads, sys.stdin)
valid = False  # Replace this by the statement's constraints.
sys.exit(42 if valid else 43)
)",
      join(names, ", "));
}

}  // namespace

std::vector<SourceFile> newProblemFiles(const std::string& id, const std::optional<Signature>& signature) {
  const std::string folder = "problems/" + id + "/";
  const std::string functions =
      !signature ? ""
                 : fmt::format("task: Return the answer.  # The starter's comment.\nfunctions:\n  - {}\n",
                               spelled(*signature));
  const std::string order =
      signature && signature->result().depth > 0 ? "order: exact  # Or any, or any-deep.\n" : "";
  const std::string program = signature ? languages()[0]->starter(*signature, "")
                                        : "int main() {\n  // Read the input, and print the answer.\n}\n";
  return {{folder + "problem.yaml",
           fmt::format(
               "name: '{}'\n{}{}limits:\n  time_limit: 1\nhints: []\nreference: reference.cpp\ntests:\n"
               "  sample: [{{size: 3, seed: 1}}]\n  level-1: [{{size: 1, seed: 2}}, {{size: 10, seed: 3}}]\n",
               id, functions, order),
           "its name, hints and the tests to generate"},
          {folder + "statement.md",
           fmt::format("# {}\n\n{}", id, signature ? "    " + spelled(*signature) + "\n" : ""),
           "the task, its constraints and an example"},
          {folder + "generator.py", generatorFor(signature), "inputs that suit the task"},
          {folder + "validator.py", validatorFor(signature),
           "the constraints; until then it rejects every input"},
          {"solutions/" + id + "/reference.cpp",
           "// The idea.\n// Time: O(?). Space: O(?).\n// Expect: AC\n" + program,
           "a right solution, from which the answers come"}};
}

std::vector<SourceFile> editorFiles() {
  return {
      {".kata-prelude.h",
       "// What the judge puts in front of a file, for an editor. .clangd names this.\n#ifdef __cplusplus\n"
       "#include <bits/stdc++.h>\nusing namespace std;\n#else\n" +
           runtimeFiles("native/runtime/kata/prelude.h").at(0).text + "#endif\n"},
      {".clangd", R"(# Written by `kata new`, so that an editor sees these files as the judge does.
If:
  PathMatch: '[^/]*\.(cpp|cc|cxx)'
CompileFlags:
  Add: [-std=gnu++20, -DONLINE_JUDGE, -include, .kata-prelude.h]
---
If:
  PathMatch: '[^/]*\.c'
CompileFlags:
  Add: [-std=gnu17, -DONLINE_JUDGE, -include, .kata-prelude.h]
)"}};
}

}  // namespace kata
