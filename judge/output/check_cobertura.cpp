// Coverage as Cobertura's XML.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <sstream>

#include "judge/output/check_reports.hpp"
#include "judge/output/html.hpp"

namespace kata {
namespace {

struct CoveredLine {
  std::uint64_t hits = 0;
  std::vector<bool> branches{};
};

using CoveredFiles = std::map<std::string, std::map<int, CoveredLine>>;

// A header that several programs share is one file.
CoveredFiles mergedFiles(const std::vector<Coverage>& all, const fs::path& base) {
  CoveredFiles files;
  for (const Coverage& coverage : all) {
    for (const auto& [file, lines] : coverage.lines) {
      const fs::path shown = coverage.build.source.file(file)->shownName;
      auto& merged = files[fs::absolute(shown).lexically_normal().lexically_proximate(base)];
      for (const auto& [number, count] : lines) merged[number].hits += count;
      if (!coverage.branches.contains(file)) continue;
      for (const auto& [number, taken] : coverage.branches.at(file)) {
        if (!lines.contains(number)) continue;
        std::vector<bool>& branches = merged[number].branches;
        branches.resize(std::max(branches.size(), taken.size()));
        for (std::size_t i = 0; i < taken.size(); ++i) branches[i] = branches[i] || taken[i];
      }
    }
  }
  return files;
}

struct CoveredTotals {
  std::size_t lines = 0;
  std::size_t linesRun = 0;
  std::size_t branches = 0;
  std::size_t branchesTaken = 0;

  void add(const CoveredLine& line) {
    ++lines;
    if (line.hits > 0) ++linesRun;
    branches += line.branches.size();
    branchesTaken += std::count(line.branches.begin(), line.branches.end(), true);
  }

  void writeRates(Element element) const {
    const auto rate = [](std::size_t part, std::size_t whole) {
      return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    };
    element.append_attribute("line-rate") = rate(linesRun, lines);
    element.append_attribute("branch-rate") = rate(branchesTaken, branches);
    element.append_attribute("complexity") = 0;
  }
};

void addCoveredLine(Element list, int number, const CoveredLine& line) {
  Element element = add(list, "line", "",
                        {{"number", std::to_string(number)},
                         {"hits", std::to_string(line.hits)},
                         {"branch", line.branches.empty() ? "false" : "true"}});
  if (line.branches.empty()) return;
  const std::size_t taken = std::count(line.branches.begin(), line.branches.end(), true);
  const std::string share =
      fmt::format("{}% ({}/{})", 100 * taken / line.branches.size(), taken, line.branches.size());
  element.append_attribute("condition-coverage") = share.c_str();
}

}  // namespace

std::string coverageCobertura(const std::vector<Coverage>& all, const fs::path& base) {
  pugi::xml_document document;
  Element root = add(document, "coverage", "",
                     {{"version", KATA_VERSION}, {"timestamp", std::to_string(std::time(nullptr))}});
  add(add(root, "sources"), "source", base.lexically_proximate(fs::current_path()).native());
  const Element package = add(add(root, "packages"), "package", "", {{"name", "solutions"}});
  const Element classes = add(package, "classes");
  CoveredTotals whole;
  for (const auto& [file, lines] : mergedFiles(all, base)) {
    const Element own = add(classes, "class", "", {{"name", file}, {"filename", file}});
    add(own, "methods");
    const Element list = add(own, "lines");
    CoveredTotals totals;
    for (const auto& [number, line] : lines) {
      addCoveredLine(list, number, line);
      totals.add(line);
      whole.add(line);
    }
    totals.writeRates(own);
  }
  for (const Element element : {root, package}) whole.writeRates(element);
  root.append_attribute("lines-covered") = whole.linesRun;
  root.append_attribute("lines-valid") = whole.lines;
  root.append_attribute("branches-covered") = whole.branchesTaken;
  root.append_attribute("branches-valid") = whole.branches;
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace kata
