// Build results, kept by a hash of all that went into them. Any number of judges may share the folder,
// and it may be damaged, full or missing at any time: the worst that follows is a slower build.
#pragma once

#include <memory>

#include "judge/model/submission.hpp"
#include "judge/support/scratch.hpp"

namespace kata {

// A folder of build results, which no judge evicts while this object lives.
struct Artifact {
  fs::path folder;
  Descriptor lock;
  std::unique_ptr<Scratch> workspace;  // Owns the folder, when the cache could not take it.
};

using Part = std::shared_ptr<const Artifact>;

std::string cacheKey(const Words& settings, const std::vector<SourceFile>& files);

// False once someone has deleted it.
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

  const fs::path& folder() const { return folder_; }
  bool usable() const { return usable_; }
  std::uint64_t bound() const { return bound_; }

 private:
  void publish(const std::string& key, const fs::path& staging, const Words& files) const;
  void account(std::uint64_t addedBytes) const;
  std::uint64_t evict() const;

  fs::path folder_;
  bool usable_ = false;
  std::uint64_t bound_;
};

}  // namespace kata
