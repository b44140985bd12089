// What builds programs: the cache, the tools of each language, and the parts that many programs share.
// Any thread may ask. A tool or a shared part that cannot be had is a JudgeError.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "judge/language/cache.hpp"

namespace kata {

class Builder {
 public:
  Builder();

  // A compiler or an interpreter, found on first use: a machine needs only those of the languages in use.
  template <class Tool>
  const Tool& tool() {
    Slot& slot = slotFor(typeid(Tool).name());
    const std::scoped_lock lock(slot.mutex);
    if (!slot.value) slot.value = std::make_shared<Tool>(cache);
    return *static_cast<const Tool*>(slot.value.get());
  }

  // From the cache, or else from `make`, which runs on one thread only. It is then held until it is deleted.
  Part shared(const std::string& key, const std::function<Part()>& make);
  // A folder that holds these files.
  Part folderOf(const std::vector<SourceFile>& files);

  const Cache cache;

 private:
  struct Slot {
    std::mutex mutex;
    std::shared_ptr<const void> value;
  };
  Slot& slotFor(const std::string& key);

  std::mutex mutex_;
  std::map<std::string, Slot> slots_;
};

// The files below a folder of judge/language, such as "cpp/runtime/", which are compiled into the judge.
// So are those of "output/runtime/".
std::vector<SourceFile> runtimeFiles(std::string_view folder);

void writeFiles(const fs::path& folder, const std::vector<SourceFile>& files);
Words namesOf(const std::vector<SourceFile>& files);

}  // namespace kata
