// Build results, kept by a hash of all that went into them. Any number of judges may share the folder,
// and it may be damaged, full or missing at any time: the worst that follows is a slower build.
#pragma once

#include <memory>
#include <mutex>

#include "judge/model/submission.hpp"
#include "judge/support/scratch.hpp"

namespace kata {

// A folder of build results, which no judge evicts while this object lives.
struct Artifact {
  fs::path folder;
  Descriptor lock;
  std::unique_ptr<Scratch> workspace;  // Owns the folder, when the cache could not take it.
  Words files;                         // Those that the cache keeps.
};

using Part = std::shared_ptr<const Artifact>;

std::string cacheKey(const Words& settings, const std::vector<SourceFile>& files);

// False once someone has deleted any of its files.
bool isPresent(const Artifact& part);
// A workspace that is used as it is, and removed afterwards.
Part uncached(Scratch workspace);

class Cache {
 public:
  // $XDG_CACHE_HOME/kata, holding at most $KATA_CACHE_MIB.
  Cache();

  // Empty if there is no intact entry.
  Part find(const std::string& key) const;
  // Keeps the `files` of `workspace`. The entry goes stale when one of `dependencies` changes.
  Part store(const std::string& key, Scratch workspace, const Words& files,
             const Words& dependencies = {}) const;
  // Grows whenever a part that was handed out has been deleted. Work that failed meanwhile may be retried.
  int losses() const;

  const fs::path& folder() const { return folder_; }
  bool usable() const { return usable_; }
  std::uint64_t bound() const { return bound_; }

 private:
  // A part is looked at once more after its last use, because its loss may be what ended that use.
  struct Loans {
    std::mutex mutex;
    std::vector<Part> parts;
    int losses = 0;
  };

  void releaseUnusedParts() const;
  void publish(const std::string& key, const fs::path& staging, const Words& files) const;
  void account(std::uint64_t addedBytes) const;
  std::uint64_t evict() const;

  fs::path folder_;
  bool usable_ = false;
  std::uint64_t bound_;
  std::unique_ptr<Loans> loans_ = std::make_unique<Loans>();
};

}  // namespace kata
