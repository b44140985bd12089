#include "judge/output/html.hpp"

#include <sstream>

#include "judge/support/encoding.hpp"

namespace kata {
namespace {

constexpr const char* kStyle = R"(
body { font-family: sans-serif; margin: 2em auto; padding: 0 1em; max-width: 70em; color: #222; line-height: 1.4 }
table { border-collapse: collapse; margin: .8em 0 } td, th { padding: .15em .7em; text-align: left; vertical-align: top }
th { border-bottom: 1px solid #888 } svg { max-width: 100%; height: auto } summary { cursor: pointer }
pre { background: #f5f5f5; padding: .7em; overflow-x: auto; line-height: 1.2 }
.source { font-family: monospace; line-height: 1.2 } .source td { white-space: pre; padding: 0 .6em; text-align: right; color: #555 }
.source td:last-child { text-align: left; color: #000; white-space: pre-wrap }
.numbers td, .numbers th { text-align: right } .numbers td:first-child, .numbers th:first-child { text-align: left }
.ran { background: #dff0df } .missed { background: #fbdada } .bar { background: #0072b2; height: .9em; min-width: 1px }
)";

}  // namespace

Element add(Element parent, const char* tag, std::string_view text, Attributes attributes) {
  Element element = parent.append_child(tag);
  if (!text.empty()) element.text() = printable(text).c_str();
  for (const auto& [name, value] : attributes) element.append_attribute(name) = printable(value).c_str();
  return element;
}

Element addRow(Element table, const Words& cells, const char* tag) {
  const Element row = add(table, "tr");
  for (const auto& cell : cells) add(row, tag, cell);
  return row;
}

void addSource(Element parent, const SourceFile& file, const std::function<void(Element, int)>& fill) {
  const Element table = add(parent, "table", "", {{"class", "source"}});
  int number = 0;
  for (const auto line : split(file.text, '\n')) {
    const Element row = addRow(table, {std::to_string(++number)});
    if (fill) fill(row, number);
    add(row, "td", line);
  }
}

std::string markupOf(Element element) {
  std::ostringstream text;
  element.print(text, "", pugi::format_no_empty_element_tags | pugi::format_raw);
  return text.str();
}

Page::Page(const std::string& title) : styles_(kStyle) {
  const Element html = add(document_, "html", "", {{"lang", "en"}});
  const Element head = add(html, "head");
  add(head, "meta", "", {{"charset", "utf-8"}});
  add(head, "meta", "", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
  add(head, "title", title);
  body = add(html, "body");
  add(body, "h1", title);
}

// A browser reads a style or a script as it stands, so those two cannot be written as the tree's text is.
std::string Page::text() const {
  std::string policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
  if (!scripts_.empty()) policy += "; script-src 'unsafe-inline'";
  const std::string head = "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\"><style>" +
                           styles_ + "</style>";
  std::string scripts;
  for (const std::string& script : scripts_)
    scripts += "\n<script>\n" + replaceAll(replaceAll(script, "</", "<\\/"), "<!--", "<\\!--") + "</script>";

  std::string markup = replaceAll(replaceAll(markupOf(document_), "</meta>", ""), "</input>", "");
  markup.insert(markup.rfind("</body>"), scripts);
  markup.insert(markup.find("</head>"), head);
  return "<!DOCTYPE html>\n" + markup + "\n";
}

}  // namespace kata
