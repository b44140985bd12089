#include "report/study/render.hpp"

#include <fmt/core.h>

#include "judge/support/encoding.hpp"
#include "report/study/measure.hpp"
#include "report/study/parts.hpp"

namespace study {

void render(const kata::fs::path& report, const kata::fs::path& data, const kata::fs::path& output) {
  const Data sources{data, report / "reference"};
  const Row machine = sources.load("machine.csv").first();
  if (machine.number("version") != kDataVersion) {
    throw std::runtime_error(fmt::format("{} holds data of version {}, and this program reads version {}",
                                         data.string(), machine.text("version"), kDataVersion));
  }
  Page page;
  for (const auto& [name, value] : machine.fields) page.set(name, value);
  addBlindSearch(sources, page);
  addPrediction(sources, page);
  addLocalSearch(sources, page);
  addSettings(sources, page);
  kata::writeFile(output / "README.md",
                  page.fill(kata::cleanText(kata::readFile(report / "write-up.md.in"))));
  for (const auto& [name, text] : page.figureFiles) kata::writeFile(output / "figures" / name, text);
}

}  // namespace study
