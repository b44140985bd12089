// What the readers of a Kattis package share: kattis.cpp, and the files named kattis_*.cpp.
#pragma once

#include "judge/problem/inventory.hpp"
#include "judge/problem/settings.hpp"

namespace kata {

// The draft moved from the first's names to the last's over two years, so its packages use either.
enum class Version { Legacy, Draft, Current };

struct Package {
  Problem problem;
  Inventory inventory;
  Settings settings;
  Version version = Version::Legacy;

  bool hasOldNames() const { return version != Version::Current; }
  bool hasNewNames() const { return version != Version::Legacy; }
  [[noreturn]] void refuse(const std::string& reason) const;
  // Takes and reads a YAML file, with its constants filled in. Nothing if there is none.
  std::optional<Settings> takeSettings(const std::string& name);
  // The files and folders directly in `folder`.
  Words entriesOf(const std::string& folder) const;
};

void readAllLimits(Package& package);
void readTests(Package& package);
void readExamples(Package& package);

}  // namespace kata
