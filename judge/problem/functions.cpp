#include "judge/problem/functions.hpp"

#include <algorithm>

#include "judge/problem/test_data.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string adapterName(const Settings& entry, const std::string& key) {
  std::string name = entry.text(key);
  if (name.empty() || !std::all_of(name.begin(), name.end(), isNamePart))
    entry.fail(key, "must name a function of the adapter");
  return name;
}

// By its name, or by its place if the two have as many; but only if the type is the same.
std::string ownParameterFor(const Signature& own, const Signature& other, std::size_t index) {
  const Parameter& wanted = other.parameters[index];
  if (std::count(own.parameters.begin(), own.parameters.end(), wanted) > 0) return wanted.name;
  const bool inPlace =
      own.parameters.size() == other.parameters.size() && own.parameters[index].type == wanted.type;
  return inPlace ? own.parameters[index].name : "";
}

Form readForm(const Settings& entry, const std::vector<Form>& earlier) {
  Form form;
  try {
    form.signature = parseSignature(entry.text("form"));
  } catch (const UsageError& error) {
    entry.fail("form", std::string("is no signature: ") + error.what());
  }
  const Signature& own = earlier.empty() ? form.signature : earlier[0].signature;
  const std::string where = entry.choice("where", {"anywhere", "free", "class"});
  form.mayBeFree = where != "class";
  form.mayBeMember = where != "free";
  const Settings adapted = entry.section("arguments");
  Words names;
  for (const auto& [type, name] : form.signature.parameters) {
    const std::size_t index = names.size();
    form.arguments.push_back(adapted.has(names.emplace_back(name))
                                 ? adapterName(adapted, name)
                                 : ownParameterFor(own, form.signature, index));
    if (form.arguments.back().empty())
      entry.fail("form", "takes '" + spelled(type) + " " + name +
                             "', which the first function does not. Name the adapter's function that makes "
                             "it, under 'arguments'");
  }
  adapted.allowOnly(names);
  entry.allowOnly(earlier.empty() ? Words{"form", "where"} : Words{"form", "where", "arguments", "result"});
  form.prints = entry.text("result") == "printed";
  if (entry.has("result") && !form.prints) form.resultAdapter = adapterName(entry, "result");
  if (form.prints && !form.signature.isVoid())
    entry.fail("result", "can be 'printed' only for a void function");
  if (form.signature.isVoid() && !form.prints && form.signature.result().depth == 0 &&
      form.signature.result().scalar != Scalar::String)
    entry.fail("form", "is void, so its first argument must be an array or a string that it changes");
  if (!entry.has("result") && !form.signature.result().isLike(own.result()))
    entry.fail("form", "gives " + spelled(form.signature.result()) + ", not " + spelled(own.result()) +
                           ". Name the adapter's function that converts it, as 'result'");
  return form;
}

std::string wholeText(const Settings& entry, const std::string& key) {
  std::string text = entry.text(key, key == "seed" ? "0" : "");
  if (!isDigits(text) || text.size() > 18) entry.fail(key, "must be a whole number, from 0 up");
  return text;
}

PlannedTest readPlannedTest(const Settings& entry, const std::string& level, const std::string& usualShape) {
  PlannedTest test{.name = "", .level = levelOfFolder(level).value()};
  if (entry.has("input")) {
    entry.allowOnly({"input", "name"});
    test.input = join(entry.list("input"), "\n");
    if (!test.input->ends_with('\n')) *test.input += '\n';
  } else {
    entry.allowOnly({"size", "seed", "shape", "name"});
    test.size = wholeText(entry, "size");
    test.seed = wholeText(entry, "seed");
    test.shape = entry.text("shape", usualShape);
  }
  const std::string name = entry.text("name", std::string(test.size.size() == 1 ? "0" : "") + test.size);
  if (name.empty() || name.starts_with('.') || contains(name, "/"))
    entry.fail("name", "must be a plain file name");
  test.name = level + "/" + name;
  return test;
}

}  // namespace

void readFunctions(const Settings& settings, Problem& problem) {
  auto& forms = problem.harness.forms;
  for (const Settings& entry : settings.entries("functions", "form")) {
    if (forms.size() == kMostForms) settings.fail("functions", "may list at most 32");
    forms.push_back(readForm(entry, forms));
  }
  for (const char* key : {"order", "output", "empty", "task"}) {
    if (forms.empty() && settings.has(key)) settings.fail(key, "is for a problem with 'functions'");
  }
  const std::string order = settings.choice("order", {"exact", "any", "any-deep"});
  problem.order = order == "exact" ? Order::Exact : order == "any" ? Order::Any : Order::AnyDeep;
  problem.printsLines = settings.choice("output", {"json", "lines"}) == "lines";
  if (problem.printsLines && problem.order != Order::Exact)
    settings.fail("order", "is for JSON; with 'output: lines', write a checker");
  problem.emptyResult = settings.text("empty");
  problem.task = settings.text("task");
  problem.canBeLenient = settings.choice("lenient", {"false", "true"}) == "true";
}

void readPlannedTests(const Settings& settings, Problem& problem) {
  problem.reference = settings.text("reference");
  problem.usualShape = settings.text("shape");
  const Settings levels = settings.section("tests");
  Words names;
  for (const auto& level : levels.keys()) {
    if (level.empty() || !levelOfFolder(level)) levels.fail(level, "must be 'sample' or 'level-K'");
    for (const Settings& entry : levels.entries(level, "size")) {
      PlannedTest test = readPlannedTest(entry, level, problem.usualShape);
      if (isAmong(test.name, names))
        entry.fail(test.input ? "name" : "size", "gives a second test named " + test.name + ": add a 'name'");
      names.push_back(test.name);
      problem.plannedTests.push_back(test);
    }
  }
}

}  // namespace kata
