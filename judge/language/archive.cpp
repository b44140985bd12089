#include "judge/language/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

#include <ctime>
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

constexpr int kDeepest = 3;
constexpr std::size_t kMostEntries = 50000;
constexpr std::uint64_t kMostUnpackedBytes = 512 * kMiB;
constexpr std::uint64_t kMostInnerBytes = 64 * kMiB;

using Reader = std::unique_ptr<archive, int (*)(archive*)>;

// Only these: for some other filters, libarchive would start a program.
Reader newReader() {
  useUtf8();
  Reader reader(archive_read_new(), archive_read_free);
  for (const auto support :
       {archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_7zip,
        archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2, archive_read_support_filter_xz,
        archive_read_support_filter_zstd}) {
    support(reader.get());
  }
  return reader;
}

bool staysWithin(const fs::path& name) {
  for (const auto& part : name) {
    if (part == ".." || part == "/" || part.native().size() > 255) return false;
  }
  return name.has_filename() && name != "." && name.native().size() <= 1024;
}

struct Walk {
  const fs::path& path;
  const std::function<bool(const std::string&)>& opens;
  const std::function<void(const ArchiveEntry&)>& visit;
  std::size_t entries = 0;
  std::uint64_t bytes = 0;

  [[noreturn]] void refuse(const std::string& reason) const {
    throw UsageError(path.string() + " " + reason);
  }

  [[noreturn]] void fail(archive* reader, const std::string& prefix) const {
    const char* reason = archive_error_string(reader);
    refuse("cannot be read as an archive" + (prefix.empty() ? "" : ", at " + prefix) + ": " +
           (reason == nullptr ? "it is damaged" : reason));
  }

  void count(std::uint64_t size) {
    if (size > kMostUnpackedBytes - bytes) refuse("unpacks to more than 512 MiB, the limit for an archive");
    bytes += size;
  }

  // A size in a header may be missing or false, so what comes beyond it is counted too.
  std::string content(archive* reader, const std::string& prefix, std::uint64_t declared,
                      std::uint64_t most) {
    std::string data;
    std::array<char, 65536> piece{};
    std::uint64_t size = 0;
    while (const auto got = archive_read_data(reader, piece.data(), piece.size())) {
      if (got < 0) fail(reader, prefix);
      data.append(piece.data(), std::min<std::uint64_t>(got, most - data.size()));
      if ((size += got) > declared) count(size - std::exchange(declared, size));
      if (most > 0 && data.size() == most) break;
    }
    return data;
  }

  void through(archive* reader, const std::string& prefix, int depth) {
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
      throwIfInterrupted();
      if (status < ARCHIVE_WARN) fail(reader, prefix);
      if (++entries > kMostEntries) refuse("holds more than 50,000 entries, the limit for an archive");
      if (archive_entry_is_encrypted(entry) != 0) refuse("is encrypted: pack it again without a password");
      const auto declared = static_cast<std::uint64_t>(archive_entry_size(entry));
      count(declared);
      if (archive_entry_filetype(entry) == AE_IFDIR) continue;
      const char* stored = archive_entry_pathname(entry);
      const fs::path own =
          fs::path(replaceAll(stored == nullptr ? "." : stored, "\\", "/")).lexically_normal();
      const std::string name = prefix + own.string();
      const bool plain = archive_entry_filetype(entry) == AE_IFREG &&
                         archive_entry_hardlink(entry) == nullptr && staysWithin(own);
      bool unread = true;
      const auto read = [&](std::uint64_t most) {
        unread = false;
        return content(reader, prefix, declared, most);
      };
      if (plain && isArchive(name) && opens(name)) {
        within(name, read(kMostInnerBytes + 1), depth + 1);
      } else {
        visit({name, plain, read});
      }
      if (unread && archive_entry_size_is_set(entry) == 0) read(0);
    }
  }

  void within(const std::string& name, const std::string& data, int depth) {
    if (depth > kDeepest) refuse("nests archives more than three deep, at " + name);
    if (data.size() > kMostInnerBytes)
      refuse("holds " + name + ", which is past the 64 MiB for an inner archive");
    const Reader reader = newReader();
    if (archive_read_open_memory(reader.get(), data.data(), data.size()) != ARCHIVE_OK)
      fail(reader.get(), name);
    through(reader.get(), name + "/", depth);
  }
};

}  // namespace

bool isArchive(const fs::path& path) {
  return isOneOf(extensionOf(path),
                 {".zip", ".rar", ".7z", ".tar", ".tgz", ".txz", ".gz", ".bz2", ".xz", ".zst"});
}

bool shareArchive(const fs::path& a, const fs::path& b) {
  const auto archiveOf = [](fs::path name) {
    while (!name.empty() && !isArchive(name)) name = name.parent_path();
    return name;
  };
  return archiveOf(a) == archiveOf(b);
}

void readArchive(const fs::path& path, const std::function<bool(const std::string&)>& opens,
                 const std::function<void(const ArchiveEntry&)>& visit) {
  Descriptor file;
  try {
    file = openRegularFile(path);
  } catch (const JudgeError& error) {
    throw UsageError(error.what());
  }
  Walk walk{path, opens, visit};
  const Reader reader = newReader();
  if (archive_read_open_fd(reader.get(), file.get(), 65536) != ARCHIVE_OK) walk.fail(reader.get(), "");
  walk.through(reader.get(), "", 1);
}

void writeZip(const fs::path& path, const std::vector<std::pair<std::string, fs::path>>& files) {
  useUtf8();
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  const auto require = [&](bool hasWorked) {
    if (!hasWorked) throw JudgeError("cannot write " + path.string());
  };
  require(archive_write_set_format_zip(writer.get()) == ARCHIVE_OK);
  require(archive_write_open_filename(writer.get(), path.c_str()) == ARCHIVE_OK);
  for (const auto& [name, file] : files) {
    const std::string content = readFile(file);
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    require(archive_write_header(writer.get(), entry.get()) >= ARCHIVE_WARN);
    require(archive_write_data(writer.get(), content.data(), content.size()) == std::ssize(content));
  }
  require(archive_write_close(writer.get()) == ARCHIVE_OK);
}

}  // namespace kata
