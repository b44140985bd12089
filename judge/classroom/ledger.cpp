#include "judge/classroom/ledger.hpp"

#include <fmt/core.h>

#include "judge/support/errors.hpp"

namespace kata {
namespace {

// A CSV file. Its first row is the version, the column and the gradebook's key. Each other is an id, and
// then the members of a LedgerEntry.
constexpr const char* kLedgerFile = ".ledger";
constexpr const char* kLedgerVersion = "1";

std::string numberCell(std::optional<double> number) { return number ? fmt::format("{}", *number) : ""; }
std::string flagCell(bool flag) { return flag ? "yes" : "no"; }

Ledger ledgerFromMarksCsv(const fs::path& folder) {
  Ledger ledger;
  if (!fs::exists(folder / "marks.csv")) return ledger;
  const CsvSheet marks = parseSheet(readFile(folder / "marks.csv"), folder / "marks.csv");
  constexpr std::size_t kId = 1;
  constexpr std::size_t kMark = 4;
  for (std::size_t i = 1; i < marks.rows.size(); ++i) {
    const Words& row = marks.rows[i];
    if (row.size() <= kMark) continue;
    LedgerEntry& entry = ledger.entries[plainId(row[kId])];
    entry = {.wasInDownload = true, .mark = parseNumber(row[kMark])};
    if (fs::exists(folder / "gradebook.csv")) entry.writtenMark = entry.mark;
  }
  return ledger;
}

}  // namespace

Ledger readLedger(const fs::path& folder) {
  const fs::path file = folder / kLedgerFile;
  if (!fs::exists(file)) return ledgerFromMarksCsv(folder);
  const std::vector<Words> rows = parseSheet(readFile(file), file).rows;
  const auto require = [&](bool holds) {
    if (!holds)
      throw UsageError(file.string() + " is damaged, or from a later version. Give --out a new folder");
  };
  require(!rows.empty() && rows[0].size() == 3 && rows[0][0] == kLedgerVersion);
  Ledger ledger{.column = rows[0][1], .gradebookKey = rows[0][2]};
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const Words& row = rows[i];
    require(row.size() == 7);
    ledger.entries[row[0]] = {.wasInDownload = row[1] == "yes",
                              .mark = parseNumber(row[2]),
                              .writtenMark = parseNumber(row[3]),
                              .writtenComment = row[4],
                              .foundOwnMark = row[5] == "yes",
                              .foundOwnComment = row[6] == "yes"};
  }
  return ledger;
}

void writeLedger(const fs::path& folder, const Ledger& ledger) {
  CsvSheet sheet{.rows = {{kLedgerVersion, ledger.column, ledger.gradebookKey}}};
  for (const auto& [id, entry] : ledger.entries) {
    sheet.rows.push_back({id, flagCell(entry.wasInDownload), numberCell(entry.mark),
                          numberCell(entry.writtenMark), entry.writtenComment, flagCell(entry.foundOwnMark),
                          flagCell(entry.foundOwnComment)});
  }
  replaceFile(folder / kLedgerFile, csvText(sheet));
}

}  // namespace kata
