#include "judge/sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// Debian 12's headers end at ABI 2, so later rights and fields are spelled out here.
constexpr std::uint64_t kRefer = 1U << 13;
constexpr std::uint64_t kTruncate = 1U << 14;
constexpr std::uint64_t kDeviceIoctl = 1U << 15;

struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};

constexpr std::uint64_t kReadRights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kWriteRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR |
                                       LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                       LANDLOCK_ACCESS_FS_REMOVE_FILE | kTruncate;
constexpr std::uint64_t kRightsOfFiles =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

RulesetAttributes everythingKnownTo(int abi) {
  constexpr std::uint64_t kBothBits = 3;  // TCP bind and connect; abstract sockets and signals.
  return {(kRefer - 1) | (abi >= 2 ? kRefer : 0) | (abi >= 3 ? kTruncate : 0) | (abi >= 5 ? kDeviceIoctl : 0),
          abi >= 4 ? kBothBits : 0, abi >= 6 ? kBothBits : 0};
}

void allowPath(const Descriptor& ruleset, const fs::path& path, std::uint64_t rights) {
  const Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!target && (errno == ENOENT || errno == ENOTDIR)) return;  // Not every system has every library folder.
  struct stat status {};
  if (!target || fstat(target.get(), &status) != 0) failWithErrno("cannot open " + path.string());
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & kRightsOfFiles,
                                        target.get()};
  if (syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
    failWithErrno("cannot add a Landlock rule for " + path.string());
  }
}

// Most of these are links to one another, and each rule costs time on every test.
std::vector<fs::path> systemLibraries() {
  std::vector<fs::path> paths;
  for (const char* name :
       {"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/dev/urandom", "/dev/random"}) {
    std::error_code missing;
    const fs::path path = fs::canonical(name, missing);
    if (!missing && std::find(paths.begin(), paths.end(), path) == paths.end()) paths.push_back(path);
  }
  return paths;
}

}  // namespace

int landlockAbi() {
  static const auto kernel = static_cast<int>(
      std::max(0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
  const std::string setting = environmentVariable("KATA_LANDLOCK_ABI");
  if (setting.empty()) return kernel;
  const auto cap = parseCount(setting);
  if (!cap) throw UsageError("KATA_LANDLOCK_ABI must be a whole number, not '" + setting + "'");
  return std::min(kernel, *cap);
}

Descriptor landlockRuleset(const Job& job) {
  const int abi = landlockAbi();
  if (abi == 0) return {};
  const RulesetAttributes handled = everythingKnownTo(abi);
  Descriptor ruleset(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!ruleset) failWithErrno("cannot create a Landlock ruleset");
  static const std::vector<fs::path> libraries = systemLibraries();
  allowPath(ruleset, job.arguments.at(0), kReadRights);
  for (const auto& path : libraries) allowPath(ruleset, path, kReadRights);
  for (const auto& path : job.policy.readable) allowPath(ruleset, path, kReadRights);
  allowPath(ruleset, "/dev/null", kWriteRights & handled.files);
  for (const auto& path : job.policy.writable) allowPath(ruleset, path, kWriteRights & handled.files);
  return ruleset;
}

}  // namespace kata
