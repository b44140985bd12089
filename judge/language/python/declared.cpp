#include "judge/language/python/declared.hpp"

#include <array>

#include "judge/language/definition.hpp"
#include "judge/model/facts/build.hpp"

namespace kata {
namespace {

std::string pythonType(Type type) {
  constexpr std::array<const char*, 8> kTypes{"None", "bool", "str", "int", "int", "int", "float", "str"};
  return type.depth > 0 ? "list[" + pythonType(type.item()) + "]"
                        : kTypes.at(static_cast<std::size_t>(type.scalar));
}

}  // namespace

// A string cannot be changed in place, so there the new one is returned.
std::string pythonSignature(const Signature& signature) {
  Words parameters;
  for (const auto& [type, name] : signature.parameters) parameters.push_back(name + ": " + pythonType(type));
  const Type returns = signature.result().depth == 0 ? signature.result() : signature.returns;
  return "def " + signature.name + "(" + join(parameters, ", ") + ") -> " + pythonType(returns) + ":";
}

std::string pythonStarter(const Signature& signature, const std::string& task) {
  constexpr std::array<const char*, 8> kNothing{"", "False", "\"?\"", "0", "0", "0", "0.0", "\"\""};
  const Type result = signature.result();
  const std::string body =
      signature.isVoid() && result.depth > 0
          ? " Change " + signature.parameters[0].name + " in place.\n    pass\n"
          : std::string("\n    return ") +
                (result.depth > 0 ? "[]" : kNothing.at(static_cast<std::size_t>(result.scalar))) + "\n";
  return commented(task, "#") + pythonSignature(signature) + "\n    # Your code goes here." + body;
}

std::vector<Binding> bindingsIn(std::string_view listing, const Recipe& recipe, Build& build) {
  const Harness& harness = recipe.harness;
  const auto lines = split(listing, '\n');
  std::vector<Definition> definitions;
  std::vector<std::size_t> most;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Words words = splitWords(lines[i]);
    definitions.push_back({words.at(0),
                           build.source.placeOf(build.source.units[0], std::stoi(words.at(2))),
                           {},
                           std::vector<WrittenType>(std::max(0, std::stoi(words.at(3)))),
                           words[1] == "member"});
    most.push_back(std::max(0, std::stoi(words.at(4))));
  }
  std::vector<Binding> bindings;
  for (std::size_t number = 0; number < harness.forms.size(); ++number) {
    const Form& form = harness.forms[number];
    const std::size_t count = form.signature.parameters.size();
    for (std::size_t i = 0; i < definitions.size(); ++i) {
      const Definition& found = definitions[i];
      if (found.name == form.signature.name && (found.isMember ? form.mayBeMember : form.mayBeFree) &&
          found.parameters.size() <= count && count <= most[i]) {
        bindings.push_back({static_cast<int>(number), found.isMember});
      }
    }
  }
  if (bindings.empty()) {
    const auto miss = nearMiss(definitions, harness.forms, pythonType);
    const Findings misses = miss ? Findings{*miss} : Findings();
    if (lines.at(0) == "module")
      build.failure = Finding(fact::NoEntryPoint{}).with(misses).with(build.language->whatToWrite(recipe));
    if (lines[0] != "module") build.suspicions = misses;
  }
  if (lines.at(0) == "program" || bindings.empty()) bindings.emplace_back();
  return bindings;
}

}  // namespace kata
