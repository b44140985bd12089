// Writes a value by its layout, which kata_outline_layouts.py has described in these words:
//
//   int BYTES      unsigned BYTES      real BYTES      bool BYTES      char BYTES      opaque
//   pointer ITEM
//   array COUNT ITEM
//   varying ITEM                     An array whose size is known only as the program runs.
//   struct BYTES COUNT FIELD...      Each field is NAME OFFSET ITEM.
//   again K                          The Kth of the structs around it, from 0 and from the outside.
#pragma once

#include <deque>
#include <sstream>

#include "recorder_values.hpp"

namespace kata_recorder {

struct Layout {
  struct Field {
    std::string name;
    std::size_t offset = 0;
    const Layout* layout = nullptr;
  };

  std::string kind;
  std::size_t bytes = 0;  // 0 if it is not known.
  const Layout* item = nullptr;
  std::size_t varyingNumber = 0;  // Of a varying array, how many stand before it.
  std::vector<Field> fields;
};

class Layouts {
 public:
  // `words` is a string constant, so its address stands for it.
  const Layout& of(const char* words) {
    const Layout*& known = known_[words];
    if (known != nullptr) return *known;
    std::istringstream stream(words);
    varying_ = 0;
    known = read(stream);
    return *known;
  }

 private:
  const Layout* read(std::istream& words) {
    Layout& layout = all_.emplace_back();
    std::size_t number = 0;
    words >> layout.kind;
    if (layout.kind == "pointer") {
      layout.bytes = sizeof(void*);
      layout.item = read(words);
    } else if (layout.kind == "array") {
      words >> number;
      layout.item = read(words);
      layout.bytes = number * layout.item->bytes;
    } else if (layout.kind == "varying") {
      layout.varyingNumber = varying_++;
      layout.item = read(words);
    } else if (layout.kind == "again") {
      words >> number;
      return structs_[number];
    } else if (layout.kind == "struct") {
      readStruct(words, layout);
    } else if (layout.kind != "opaque") {
      words >> layout.bytes;
    }
    return &layout;
  }

  void readStruct(std::istream& words, Layout& layout) {
    std::size_t count = 0;
    words >> layout.bytes >> count;
    layout.fields.resize(count);
    structs_.push_back(&layout);
    for (Layout::Field& field : layout.fields) {
      words >> field.name >> field.offset;
      field.layout = read(words);
    }
    structs_.pop_back();
  }

  std::deque<Layout> all_;
  std::map<const char*, const Layout*> known_;
  std::vector<const Layout*> structs_;
  std::size_t varying_ = 0;
};

// One variable's layout, with the sizes that its varying arrays have now.
struct LaidOut {
  const Layout* root = nullptr;
  std::array<std::size_t, 3> varyingBytes{};

  std::size_t bytesOf(const Layout& layout) const {
    const bool isGiven = layout.kind == "varying" && layout.varyingNumber < varyingBytes.size();
    return isGiven ? varyingBytes[layout.varyingNumber] : layout.bytes;
  }

  static bool isArray(const Layout& layout) { return layout.kind == "array" || layout.kind == "varying"; }

  void write(ValueWriter& out, const Layout& layout, const char* address) const {
    if (layout.kind == "pointer") return writePointer(out, *layout.item, address);
    if (bytesOf(layout) == 0 && layout.kind != "varying") return out.word("?object");
    if (isArray(layout)) return writeArray(out, layout, address);
    if (layout.kind != "struct") return out.scalar(address, layout.bytes, layout.kind[0]);
    if (!out.open("record")) return;
    for (const Layout::Field& field : layout.fields) {
      if (!out.wantsItem()) break;
      out.text(field.name.data(), field.name.size());
      write(out, *field.layout, address + field.offset);
    }
    out.close(layout.fields.size());
  }

 private:
  ItemWriter writerOf(ValueWriter& out, const Layout& layout) const {
    return [this, &out, &layout](const char* address) { write(out, layout, address); };
  }

  void writePointer(ValueWriter& out, const Layout& item, const char* address) const {
    const char* target = nullptr;
    std::memcpy(static_cast<void*>(&target), address, sizeof target);
    if (item.kind == "char") return out.charPointer(target);
    out.pointer(target, bytesOf(item), item.kind == "struct", writerOf(out, item));
  }

  void writeArray(ValueWriter& out, const Layout& layout, const char* address) const {
    const Layout& item = *layout.item;
    if (bytesOf(item) == 0) return out.word("?object");
    const std::size_t count = bytesOf(layout) / bytesOf(item);
    if (item.kind == "char") return out.charArray(address, count);
    if (isArray(item) && item.item->kind != "char" && bytesOf(*item.item) > 0)
      return out.grid(address, count, bytesOf(item), bytesOf(*item.item), writerOf(out, *item.item));
    out.array(address, count, bytesOf(item), writerOf(out, item));
  }
};

}  // namespace kata_recorder
