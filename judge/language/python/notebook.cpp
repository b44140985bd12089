#include "judge/language/python/notebook.hpp"

#include <nlohmann/json.hpp>

#include "judge/language/language.hpp"
#include "judge/language/source.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// runtime/kata_notebook.py knows a notebook's code by this line.
constexpr const char* kNotebookHeading = "# The code cells of a notebook.\n";

// The format allows one string, or a list of them.
std::string sourceOfCell(const nlohmann::json& cell) {
  const nlohmann::json& source = cell.at("source");
  return source.is_string() ? source.get<std::string>() : join(source.get<Words>(), "");
}

// A first line such as "%%bash" says that the rest is no Python. After a few of them, it still is.
std::string pythonInCell(const std::string& notebook, const std::string& source) {
  const std::string_view text = trim(source);
  if (!text.starts_with("%%")) return source;
  const std::size_t end = std::min(text.find('\n'), text.size());
  const Words command = splitWords(text.substr(0, end));
  const bool writesFile = isOneOf(command[0], {"%%writefile", "%%file"});
  const bool writesPython = writesFile && command.back().ends_with(".py");
  if (writesFile && !writesPython && (isSourceOrHeader(command.back()) || isInOtherLanguage(command.back())))
    throw UsageError(notebook + " holds " + command.back() +
                     ", but only Python is judged in a notebook. Hand that file in by itself");
  const bool runsPython = isOneOf(command[0], {"%%time", "%%capture", "%%prun", "%%python", "%%python3"});
  return writesPython || runsPython ? std::string(text.substr(end)) : "";
}

void requirePythonKernel(const std::string& name, const nlohmann::json& notebook) {
  const std::string language = notebook.value("/metadata/kernelspec/language"_json_pointer, "python");
  if (!lowerCase(language).starts_with("python"))
    throw UsageError(name + " is a notebook in " + language + ", and only those in Python are judged");
}

}  // namespace

std::string codeCellsOf(const std::string& name, const std::string& notebook) try {
  const auto whole = nlohmann::json::parse(notebook);
  requirePythonKernel(name, whole);
  std::string code;
  int number = 0;
  for (const auto& cell : whole.at("cells")) {
    ++number;
    const std::string python = cell.at("cell_type") == "code" ? pythonInCell(name, sourceOfCell(cell)) : "";
    if (!trim(python).empty()) code += "# Cell " + std::to_string(number) + "\n" + python + "\n\n";
  }
  if (code.empty()) throw UsageError(name + " is a notebook with no code in it");
  return kNotebookHeading + code;
} catch (const nlohmann::json::exception&) {
  throw UsageError(name + " is not a notebook in Jupyter's format 4. Open it in Jupyter, and save it again");
}

}  // namespace kata
