#include "judge/classroom/marks_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include "judge/language/cache.hpp"
#include "judge/model/facts/marks.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/scratch.hpp"

namespace kata {
namespace {

// Each entry is a hash, a space, a name and a NUL. It is added before its file is written, so that a run
// which is killed leaves no file unaccounted for.
constexpr const char* kJournal = ".written";
// In place of a hash, for a file from before the journal.
constexpr const char* kAdopted = "adopted";

std::string journalEntry(const std::string& hash, const std::string& name) {
  return hash + " " + name + '\0';
}

// Piece by piece, since a class's page is large.
std::string hashOfContent(const Descriptor& file) {
  std::string hash;
  for (std::uint64_t at = 0; at < sizeOf(file); at += kMiB)
    hash = cacheKey({hash, readPart(file, at, kMiB)}, {});
  return hash;
}

std::string hashOfFile(const fs::path& path) { return hashOfContent(openRegularFile(path)); }

bool isTaken(const fs::path& path) {
  std::error_code missing;
  return fs::exists(fs::symlink_status(path, missing));
}

bool isStudentFile(const std::string& name) {
  return name.starts_with("feedback/") || name.starts_with("sources/");
}

}  // namespace

MarksFolder::MarksFolder(fs::path path) : path_(std::move(path)) {
  // A lecturer may write their overrides before the first run.
  if (isTaken(path_ / kOverridesFile) && std::distance(fs::directory_iterator(path_), {}) == 1)
    writeFile(path_ / ".kata-grade", "");
  lock_ = claimFolder(path_, "grade");
  if (!isTaken(path_ / kJournal)) adoptFilesFromBeforeJournal();
  const std::string entries = readFile(path_ / kJournal);
  for (const std::string_view entry : split(entries, '\0')) {
    const auto space = entry.find(' ');
    if (space == std::string_view::npos) continue;
    const std::string name(entry.substr(space + 1));
    if (contains("/" + name, "/../")) continue;
    written_[name].emplace(entry.substr(0, space));
  }
  journal_ = Descriptor(open((path_ / kJournal).c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!journal_) failWithErrno("cannot write in " + path_.string());
}

// Version 1.1 kept no journal. It wrote marks.csv after all that is adopted here, so a newer file is the
// lecturer's. An adopted file may be replaced, but is never just removed.
void MarksFolder::adoptFilesFromBeforeJournal() {
  std::string entries;
  if (isTaken(path_ / "marks.csv")) {
    const auto end = fs::last_write_time(path_ / "marks.csv") + std::chrono::seconds(2);
    for (const auto& entry : fs::recursive_directory_iterator(path_)) {
      const std::string name = entry.path().lexically_relative(path_);
      const bool hasOurName = isStudentFile(name) || isOneOf(name, {"marks.csv", "gradebook.csv"});
      if (name == "index.html" || (hasOurName && entry.is_regular_file() && entry.last_write_time() <= end))
        entries += journalEntry(kAdopted + hashOfFile(entry), name);
    }
  }
  replaceFile(path_ / kJournal, entries);
}

bool MarksFolder::isOwn(const std::string& name) const {
  const auto hashes = written_.find(name);
  std::error_code missing;
  if (hashes == written_.end() || !fs::is_regular_file(fs::symlink_status(path_ / name, missing)))
    return false;
  const std::string hash = hashOfFile(path_ / name);
  return hashes->second.contains(hash) || hashes->second.contains(kAdopted + hash);
}

void MarksFolder::record(const std::string& name, const std::string& hash) {
  writeAll(journal_, journalEntry(hash, name), path_ / kJournal);
  written_[name] = {hash};
}

void MarksFolder::clearStudentFiles() {
  for (const auto& [name, hashes] : written_) {
    const bool isAdopted = hashes.size() == 1 && hashes.begin()->starts_with(kAdopted);
    if (!isStudentFile(name) || isAdopted || !isOwn(name)) continue;
    // The folders above it go too, as far as they are empty.
    std::error_code notEmpty;
    fs::path gone = name;
    while (!gone.empty() && fs::remove(path_ / gone, notEmpty)) gone = gone.parent_path();
  }
}

void MarksFolder::writeStudentFile(const std::string& name, const std::string& text) {
  const std::string hash = hashOfContent(memoryFile(text));
  if (isTaken(path_ / name) && !isOwn(name)) {
    if (!written_[name].contains(hash)) remarks_.emplace_back(fact::EditedFileKept{.file = name});
    return;
  }
  record(name, hash);
  writeFile(path_ / name, text);
}

void MarksFolder::placeReport(const std::string& name, const fs::path& made, const fs::path& input) {
  const fs::path place = path_ / name;
  std::error_code missing;
  if (isTaken(place) && !isOwn(name) && !fs::equivalent(place, input, missing)) {
    fs::path aside = place;
    for (int number = 1; isTaken(aside); ++number)
      aside =
          path_ / fmt::format("{}.edited-{}{}", place.stem().native(), number, place.extension().native());
    fs::rename(place, aside);
    remarks_.emplace_back(fact::EditedFileMoved{.file = name, .to = aside.filename()});
  }
  record(name, hashOfFile(made));
  fs::rename(made, place);
}

void MarksFolder::finish() {
  std::string entries;
  for (const auto& [name, hashes] : written_) {
    if (!isTaken(path_ / name)) continue;
    for (const std::string& hash : hashes) entries += journalEntry(hash, name);
  }
  replaceFile(path_ / kJournal, entries);
}

std::string fileNameFor(const std::string& name, const std::string& id, std::set<std::string>& taken) {
  std::string file = shortened(printableLine(name == id ? id : name + "_" + id), 120);
  for (char& c : file) c = isNamePart(c) || c == '-' ? c : '_';
  if (file.size() <= 4 || file[0] == '-')
    file = "student_" + file;  // Windows reserves such as "con" and "aux".
  std::string free = file;
  for (int number = 2; !taken.insert(lowerCase(free)).second; ++number)
    free = fmt::format("{}_{}", file, number);
  return free;
}

}  // namespace kata
