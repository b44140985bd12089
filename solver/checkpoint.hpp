// The file in which a long count keeps its progress. docs/long-counts.md gives the format.
#pragma once

#include "judge/support/files.hpp"
#include "solver/counting.hpp"

namespace queens {

struct Checkpoint {
  std::string algorithm;
  int n = 0;
  Shard shard{};
  Progress progress{};

  // "shard 2/8 of N = 20 by lattice-join"
  std::string describe() const;
  bool operator==(const Checkpoint&) const = default;
};

// A file that is unreadable, damaged or of a later version is a std::runtime_error that names it.
Checkpoint readCheckpoint(const kata::fs::path& file);
// Replaces the file in one step: after a crash it holds the old state or the new.
void writeCheckpoint(const kata::fs::path& file, const Checkpoint& checkpoint);

// One checkpoint for the whole count. Shards that are missing, repeated, unfinished or foreign are refused.
Checkpoint mergeCheckpoints(const std::vector<std::string>& files);

// While it lives, no other count can claim the same file. A second claim is a Refusal.
class CheckpointClaim {
 public:
  explicit CheckpointClaim(const kata::fs::path& file);
  ~CheckpointClaim();

 private:
  kata::fs::path path_;
  kata::Descriptor lock_;
};

}  // namespace queens
