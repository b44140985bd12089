#include "judge/testing/manual.hpp"

#include "judge/testing/harness.hpp"

namespace kata {

std::vector<ManualBlock> blocksOfPage(const std::string& page) {
  const std::string text = readFile(sourcePath(page));
  std::vector<ManualBlock> blocks;
  std::string file;
  bool isInside = false;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("```")) {
      if (!isInside) blocks.push_back({std::string(line.substr(3)), std::exchange(file, ""), ""});
      isInside = !isInside;
    } else if (isInside) {
      blocks.back().text += std::string(line) + "\n";
    } else if (!line.empty()) {
      const bool namesFile = line.starts_with('`') && line.ends_with("`:") && !contains(line, " ");
      file = namesFile ? line.substr(1, line.size() - 3) : "";
    }
  }
  return blocks;
}

}  // namespace kata
