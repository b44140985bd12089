// Build results, kept by a hash of all that went into them. Any number of judges may share the folder,
// and it may be damaged, full or missing at any time: the worst that follows is a slower build.
#pragma once

#include <memory>
#include <optional>

#include "judge/problem/problem.hpp"
#include "judge/support/scratch.hpp"

namespace kata {

// A folder of build results, which no judge evicts while this object lives.
struct Artifact {
  fs::path folder;
  Descriptor lock;
  std::unique_ptr<Scratch> workspace;  // Owns the folder, when the cache could not take it.
};

std::string cacheKey(const std::vector<std::string>& settings, const std::vector<SourceFile>& files);

class Cache {
 public:
  // $XDG_CACHE_HOME/kata, holding at most $KATA_CACHE_MIB.
  Cache();

  std::optional<Artifact> find(const std::string& key) const;
  // Keeps the `files` of `workspace`. The entry goes stale when one of `dependencies` changes.
  Artifact store(const std::string& key, Scratch workspace, const std::vector<std::string>& files,
                 const std::vector<std::string>& dependencies = {}) const;

  const fs::path& folder() const { return folder_; }
  bool usable() const { return usable_; }
  std::uint64_t bound() const { return bound_; }

 private:
  void publish(const std::string& key, const fs::path& staging, const std::vector<std::string>& files) const;
  void account(std::uint64_t addedBytes) const;
  std::uint64_t evict() const;

  fs::path folder_;
  bool usable_ = false;
  std::uint64_t bound_;
};

}  // namespace kata
