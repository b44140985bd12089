#include "judge/language/cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

constexpr std::uint64_t kLargestHashedFile = 4 * kMiB;

std::string hashOf(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

// In a manifest, NUL stands for a line break in a name.
constexpr std::string_view kBreakInName("\0", 1);
constexpr const char* kMissing = "missing ";

// A manifest line. Small results are hashed; large ones, and system headers, go by size and time.
std::string describeFile(const fs::path& folder, const std::string& name) {
  const std::string listed = replaceAll(name, "\n", kBreakInName);
  struct stat status {};
  if (stat((folder / name).c_str(), &status) != 0) return kMissing + listed + "\n";
  const bool hashed =
      !name.starts_with('/') && static_cast<std::uint64_t>(status.st_size) <= kLargestHashedFile;
  const std::string content = hashed ? hashOf(readFile(folder / name))
                                     : fmt::format("{}.{}", status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
  return fmt::format("{}:{:o}:{} {}\n", status.st_size, status.st_mode & S_IXUSR, content, listed);
}

// It ends with its own hash, so that it cannot be cut short unnoticed.
std::string manifestOf(const std::string& key, const fs::path& folder, const Words& names) {
  std::string manifest = key + "\n";
  for (const auto& name : names) manifest += describeFile(folder, name);
  return manifest + hashOf(manifest);
}

// An entry's own files, if its manifest still holds.
std::optional<Words> intactFiles(const std::string& key, const fs::path& folder) try {
  const std::string manifest = readFile(folder / "manifest", kMiB);
  Words names;
  Words own;
  for (const auto line : split(manifest, '\n')) {
    if (!contains(line, " ")) continue;
    const std::string listed(line.substr(line.find(' ') + 1));
    names.push_back(replaceAll(listed, kBreakInName, "\n"));
    if (!line.starts_with(kMissing) && !listed.starts_with('/')) own.push_back(names.back());
  }
  if (manifest != manifestOf(key, folder, names)) return std::nullopt;
  return own;
} catch (const JudgeError&) {
  return std::nullopt;
}

std::uint64_t bytesIn(const fs::path& folder) {
  constexpr std::uint64_t kBlock = 4096;
  std::uint64_t bytes = kBlock;
  std::error_code gone;
  for (const auto& file : fs::recursive_directory_iterator(folder, gone)) {
    if (const auto size = file.file_size(gone); !gone) bytes += size + kBlock;
  }
  return bytes;
}

bool removeIfUnused(const fs::path& entry) {
  const Descriptor lock = lockFolder(entry, LOCK_EX | LOCK_NB);
  std::error_code failed;
  return lock && fs::remove_all(entry, failed) > 0 && !failed;
}

std::uint64_t configuredBound() {
  const std::string setting = environmentVariable("KATA_CACHE_MIB");
  const auto mebibytes = parseCount(setting.empty() ? "1024" : setting);
  if (!mebibytes) throw UsageError("KATA_CACHE_MIB must be a whole number, not '" + setting + "'");
  return static_cast<std::uint64_t>(*mebibytes) * kMiB;
}

}  // namespace

std::string cacheKey(const Words& settings, const std::vector<SourceFile>& files) {
  std::string hashes = KATA_VERSION;
  for (const auto& setting : settings) hashes += hashOf(setting);
  for (const auto& file : files) hashes += hashOf(file.name) + hashOf(file.text);
  return hashOf(hashes);
}

bool isPresent(const Artifact& part) {
  if (part.workspace) return true;
  // The lock is on the folder that was handed out. Another may have been built in its place.
  if (faccessat(part.lock.get(), "manifest", F_OK, 0) != 0) return false;
  std::error_code gone;
  return std::ranges::all_of(part.files,
                             [&](const auto& name) { return fs::exists(part.folder / name, gone); });
}

Part uncached(Scratch workspace) {
  const fs::path folder = workspace.path();
  return std::make_shared<Artifact>(
      Artifact{folder, {}, std::make_unique<Scratch>(std::move(workspace)), {}});
}

Cache::Cache() : bound_(configuredBound()) {
  fs::path base = environmentVariable("XDG_CACHE_HOME");
  if (base.empty()) base = fs::path(environmentVariable("HOME") + "/.cache");
  folder_ = fs::absolute(base / "kata");
  std::error_code reportedBelow;
  fs::create_directories(folder_, reportedBelow);
  usable_ = canHoldPrograms(folder_);
}

Part Cache::find(const std::string& key) const {
  if (!usable_) return nullptr;
  releaseUnusedParts();
  const fs::path entry = folder_ / key;
  Descriptor lock = lockFolder(entry, LOCK_SH);
  const auto files = lock ? intactFiles(key, entry) : std::nullopt;
  if (!files) return nullptr;
  futimens(lock.get(), nullptr);  // Eviction takes the least recently used.
  const Part part = std::make_shared<Artifact>(Artifact{entry, std::move(lock), nullptr, *files});
  const std::scoped_lock listing(loans_->mutex);
  return loans_->parts.emplace_back(part);
}

// So that they can be evicted.
void Cache::releaseUnusedParts() const {
  const std::scoped_lock listing(loans_->mutex);
  std::erase_if(loans_->parts, [&](const Part& part) {
    if (part.use_count() > 1) return false;
    if (!isPresent(*part)) ++loans_->losses;
    return true;
  });
}

int Cache::losses() const {
  releaseUnusedParts();
  const std::scoped_lock listing(loans_->mutex);
  const auto isLost = [](const Part& part) { return !isPresent(*part); };
  loans_->losses += static_cast<int>(std::erase_if(loans_->parts, isLost));
  return loans_->losses;
}

Part Cache::store(const std::string& key, Scratch workspace, const Words& files,
                  const Words& dependencies) const {
  if (usable_) {
    try {
      fs::create_directories(folder_);
      const Scratch staging(folder_);
      for (const auto& name : files) {
        fs::create_directories((staging.path() / name).parent_path());
        std::error_code otherDisk;
        fs::create_hard_link(workspace.path() / name, staging.path() / name, otherDisk);
        if (otherDisk) fs::copy_file(workspace.path() / name, staging.path() / name);
      }
      auto listed = files;
      listed.insert(listed.end(), dependencies.begin(), dependencies.end());
      publish(key, staging.path(), listed);
      if (auto artifact = find(key)) {
        account(bytesIn(artifact->folder));
        return artifact;
      }
    } catch (const std::runtime_error&) {
      // Full, or deleted meanwhile: the workspace serves for this run.
    }
  }
  return uncached(std::move(workspace));
}

// An entry appears whole or not at all. If another judge was first, its entry stays.
void Cache::publish(const std::string& key, const fs::path& staging, const Words& files) const {
  writeFile(staging / "manifest", manifestOf(key, staging, files));
  if (!intactFiles(key, folder_ / key)) removeIfUnused(folder_ / key);
  std::error_code taken;
  fs::rename(staging, folder_ / key, taken);
}

// A running total spares each build a walk over the whole cache.
void Cache::account(std::uint64_t addedBytes) const {
  const Descriptor lock = lockFolder(fs::canonical(folder_), LOCK_EX);
  const fs::path ledger = folder_ / "size";
  const auto recorded = fs::exists(ledger) ? parseNumber(readFile(ledger, 32)) : std::nullopt;
  std::uint64_t total =
      recorded && *recorded >= 0 ? static_cast<std::uint64_t>(*recorded) + addedBytes : UINT64_MAX;
  if (total > bound_) total = evict();
  writeFile(ledger, std::to_string(total));
}

// Goes down to four fifths of the bound, so that the next walk is some builds away. Returns what is left.
std::uint64_t Cache::evict() const {
  Scratch::sweep(folder_);
  std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>> entries;
  std::uint64_t total = 0;
  for (const auto& entry : fs::directory_iterator(folder_)) {
    const std::string name = entry.path().filename().string();
    if (name.size() != 32 || name.find_first_not_of("0123456789abcdef") != std::string::npos) continue;
    total += std::get<1>(entries.emplace_back(entry.last_write_time(), bytesIn(entry), entry));
  }
  std::sort(entries.begin(), entries.end());
  for (const auto& [used, bytes, path] : entries) {
    if (total > bound_ / 5 * 4 && removeIfUnused(path)) total -= bytes;
  }
  return total;
}

}  // namespace kata
