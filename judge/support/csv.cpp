#include "judge/support/csv.hpp"

#include <csv.h>

#include <memory>
#include <utility>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {

std::vector<CsvRecord> parseCsv(std::string_view text, const std::string& name) {
  struct Reading {
    std::vector<CsvRecord> records;
    CsvRecord next;
  } reading;
  const auto onCell = [](void* bytes, std::size_t size, void* state) {
    static_cast<Reading*>(state)->next.cells.emplace_back(trim({static_cast<const char*>(bytes), size}));
  };
  const auto onRecord = [](int, void* state) {
    auto& [records, next] = *static_cast<Reading*>(state);
    if (!join(next.cells, "").empty()) records.push_back(next);
    next.cells.clear();
  };
  csv_parser parser{};
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  if (const auto first = text.find_first_of(",;\t"); first != std::string_view::npos)
    csv_set_delim(&parser, text[first]);
  csv_set_space_func(&parser, [](unsigned char c) { return static_cast<int>(c == ' '); });
  for (const auto line : split(text, '\n')) {
    ++reading.next.line;
    csv_parse(&parser, line.data(), line.size(), onCell, onRecord, &reading);
    csv_parse(&parser, "\n", 1, onCell, onRecord, &reading);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, onCell, onRecord, &reading) != 0)
    throw UsageError(name + " has a quote that never closes");
  return std::move(reading.records);
}

std::string csvCell(std::string_view text) {
  std::string cell = printable(text);
  if (cell.find_first_of("=+-@\t") == cell.find_first_not_of(" \n") && !trim(cell).empty())
    cell.insert(0, "'");
  if (cell.find_first_of(",;\"\n\t") == std::string::npos) return cell;
  std::string inQuotes(2 * cell.size() + 2, '\0');
  inQuotes.resize(csv_write(inQuotes.data(), inQuotes.size(), cell.data(), cell.size()));
  return inQuotes;
}

}  // namespace kata
