#include "judge/compile/elf.hpp"

#include <elf.h>

#include <cstring>

#include "judge/support/errors.hpp"

namespace kata {
namespace {

template <class Record>
std::vector<Record> readRecords(const Descriptor& file, std::uint64_t offset, std::uint64_t count) {
  const std::string bytes = readPart(file, offset, count * sizeof(Record));
  std::vector<Record> records(bytes.size() / sizeof(Record));
  if (!records.empty()) std::memcpy(records.data(), bytes.data(), records.size() * sizeof(Record));
  return records;
}

}  // namespace

ObjectFile readObjectFile(const fs::path& path) {
  const Descriptor file = openRegularFile(path);
  const auto header = readRecords<Elf64_Ehdr>(file, 0, 1);
  if (header.empty() || std::memcmp(header[0].e_ident, ELFMAG, SELFMAG) != 0 ||
      header[0].e_ident[EI_CLASS] != ELFCLASS64) {
    throw JudgeError("the compiler did not produce a 64-bit ELF object file");
  }
  const auto sections = readRecords<Elf64_Shdr>(file, header[0].e_shoff, header[0].e_shnum);
  ObjectFile object;
  for (const auto& section : sections) {
    if ((section.sh_flags & SHF_ALLOC) != 0)
      object.memoryBytes += std::min<std::uint64_t>(section.sh_size, kMiB << 26);
    if (section.sh_type != SHT_SYMTAB || section.sh_link >= sections.size()) continue;
    const std::string names =
        readPart(file, sections[section.sh_link].sh_offset, sections[section.sh_link].sh_size);
    for (const auto& symbol :
         readRecords<Elf64_Sym>(file, section.sh_offset, section.sh_size / sizeof(Elf64_Sym))) {
      if (ELF64_ST_BIND(symbol.st_info) != STB_GLOBAL || symbol.st_name >= names.size()) continue;
      (symbol.st_shndx == SHN_UNDEF ? object.needed : object.defined).emplace(&names[symbol.st_name]);
    }
  }
  return object;
}

}  // namespace kata
