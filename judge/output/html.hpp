// A self-contained page. It is built as a tree, so a user's text can only ever be text.
#pragma once

#include <pugixml.hpp>

#include "judge/model/submission.hpp"

namespace kata {

using Element = pugi::xml_node;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

Element add(Element parent, const char* tag, std::string_view text = "", Attributes attributes = {});
// A row of `th`, or of `td`.
Element addRow(Element table, const Words& cells, const char* tag = "td");
// A table with a numbered row for each line. `fill` may add cells before the line's text.
void addSource(Element parent, const SourceFile& file,
               const std::function<void(Element, int)>& fill = nullptr);
std::string markupOf(Element element);

class Page {
 public:
  explicit Page(const std::string& title);

  // Never a user's text. A page without a script also forbids them.
  void addScript(const std::string& script) { scripts_.push_back(script); }
  void addStyle(const std::string& style) { styles_ += style; }

  std::string text() const;

  Element body;

 private:
  std::string styles_;
  Words scripts_;
  pugi::xml_document document_;
};

}  // namespace kata
