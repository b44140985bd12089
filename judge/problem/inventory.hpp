// Every file below a folder, each of which a loader must account for. It takes the files that it uses, and
// those that it knows not to matter. Whatever is left is named in a warning, so nothing is skipped in
// silence.
#pragma once

#include <functional>
#include <set>

#include "judge/model/finding.hpp"
#include "judge/support/files.hpp"

namespace kata {

enum class Side { Neither, Input, Answer };

// A path without the words that tell an input from an answer, and what the last of those says. So
// input/in1.txt and output/1.out have one key.
std::pair<std::string, Side> testKeyOf(const std::string& name);

// By its extension.
bool mayBeTestData(const fs::path& name);

class Inventory {
 public:
  // Links are followed. A folder that cannot be read is itself left over.
  explicit Inventory(fs::path folder);

  // Names are relative to the folder.
  fs::path pathOf(const std::string& name) const { return (folder_ / name).lexically_normal(); }
  bool has(const std::string& name) const { return left_.contains(name); }
  // Those not yet taken, in natural order; only those below `folder`, if one is given.
  Words left(const std::string& folder = "") const;

  // The symbolic links that were met, taken or not.
  const Words& links() const { return links_; }

  bool looksLikeInput(const std::string& name) const;

  // A file, or all below a folder. Returns whether there was any.
  bool take(const std::string& name);
  // The same, but for what looks like a test: for a folder that has no business holding one.
  void takeAllButTests(const std::string& name);
  void takeIf(const std::function<bool(const fs::path&)>& holds);
  // Documents, pictures, programs that were compiled, and the like.
  void takeLitter();

  void warnOfRest(Findings& warnings) const;

 private:
  void add(const fs::path& name, std::vector<fs::path>& above);
  bool isWorthNaming(const fs::path& name) const;

  fs::path folder_;
  std::set<std::string> left_;
  Words links_;
};

}  // namespace kata
