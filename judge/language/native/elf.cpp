#include "judge/language/native/elf.hpp"

#include <gelf.h>

#include <algorithm>
#include <memory>

#include "judge/support/errors.hpp"

namespace kata {
namespace {

void addSymbols(Elf* elf, Elf_Scn* table, const GElf_Shdr& header, Symbols& symbols) {
  GElf_Sym symbol{};
  for (int i = 0; gelf_getsym(elf_getdata(table, nullptr), i, &symbol) != nullptr; ++i) {
    const char* name = elf_strptr(elf, header.sh_link, symbol.st_name);
    if (name == nullptr) continue;
    if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC) symbols.functions.emplace(name, symbol.st_value);
    const auto binding = GELF_ST_BIND(symbol.st_info);
    const bool isDefined = symbol.st_shndx != SHN_UNDEF;
    if (isDefined && binding != STB_LOCAL) symbols.offered.emplace(name);
    if (isDefined && binding == STB_GLOBAL) symbols.defined.emplace(name);
    if (!isDefined && binding == STB_GLOBAL) symbols.needed.emplace(name);
  }
}

void addStrings(Elf_Scn* section, Symbols& symbols) {
  const Elf_Data* data = elf_getdata(section, nullptr);
  if (data == nullptr || data->d_buf == nullptr) return;
  for (const auto text : split({static_cast<const char*>(data->d_buf), data->d_size}, '\0')) {
    if (!text.empty()) symbols.strings.emplace_back(text);
  }
}

}  // namespace

Symbols readSymbols(const fs::path& object) {
  [[maybe_unused]] static const unsigned version = elf_version(EV_CURRENT);
  const Descriptor file = openRegularFile(object);
  const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_begin(file.get(), ELF_C_READ, nullptr), elf_end);
  if (elf_kind(elf.get()) != ELF_K_ELF) throw JudgeError("the compiler did not produce an ELF object file");
  Symbols symbols;
  for (Elf_Scn* section = elf_nextscn(elf.get(), nullptr); section != nullptr;
       section = elf_nextscn(elf.get(), section)) {
    GElf_Shdr header{};
    gelf_getshdr(section, &header);
    const bool isLoaded = (header.sh_flags & SHF_ALLOC) != 0;
    if (isLoaded) symbols.memoryBytes += std::min<std::uint64_t>(header.sh_size, kMiB << 26);
    if (isLoaded && (header.sh_flags & SHF_STRINGS) != 0 && header.sh_size <= kMiB)
      addStrings(section, symbols);
    if (header.sh_type == SHT_SYMTAB) addSymbols(elf.get(), section, header, symbols);
  }
  return symbols;
}

}  // namespace kata
