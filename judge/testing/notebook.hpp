#pragma once

#include <nlohmann/json.hpp>

#include "judge/support/text.hpp"

namespace kata {

// A Jupyter notebook with a heading, and then these cells of code.
inline std::string notebookOf(const Words& code) {
  auto cells = nlohmann::json::array({{{"cell_type", "markdown"}, {"source", Words{"# Lab\n", "print(0)"}}}});
  for (const std::string& source : code) cells.push_back({{"cell_type", "code"}, {"source", source}});
  return nlohmann::json{{"nbformat", 4}, {"cells", cells}}.dump(1);
}

}  // namespace kata
