#include "judge/output/trace_values.hpp"

#include "judge/support/encoding.hpp"

namespace kata {
namespace {

constexpr const char* kLeftOutKey = "(left out)";

std::string_view bracketsOf(ValueKind kind) {
  if (kind == ValueKind::Tuple) return "()";
  return kind == ValueKind::Set || kind == ValueKind::Map || kind == ValueKind::Record ? "{}" : "[]";
}

// Stops soon after the line is `width` bytes long.
void appendValue(const Trace& trace, int index, std::size_t width, std::string& line) {
  const TraceValue& value = trace.values[index];
  if (value.kind == ValueKind::Null) {
    line += "null";
  } else if (value.kind == ValueKind::Text) {
    line += "\"" + value.text + (value.leftOut > 0 ? "...\"" : "\"");
  } else if (value.kind == ValueKind::Unknown) {
    line += value.text == "unset" ? "?" : "<" + whyNotShown(value.text) + ">";
  } else if (!value.isContainer()) {
    line += value.text;
  } else {
    line += bracketsOf(value.kind)[0];
    for (std::size_t i = 0; i < value.items.size() && line.size() <= width; ++i) {
      const bool isKey = value.hasPairs() && i % 2 == 0;
      if (i > 0) line += value.hasPairs() && !isKey ? ":" : ",";
      if (isKey && value.kind == ValueKind::Record) {
        line += trace.values[value.items[i]].text;
      } else {
        appendValue(trace, value.items[i], width, line);
      }
    }
    if (value.leftOut > 0) line += ",...";
    line += bracketsOf(value.kind)[1];
  }
}

// JSON has no infinity, and its readers round a very long number.
Json numberAsJson(const std::string& text) {
  Json number = Json::parse(text, nullptr, false);
  const bool isExact = number.is_number_integer() || (number.is_number() && containsAny(text, {".", "e"}));
  return isExact ? number : Json(text);
}

Json pairsAsJson(const Trace& trace, const TraceValue& value) {
  Json object = Json::object();
  for (std::size_t i = 0; i < value.items.size(); i += 2) {
    const Json key = valueAsJson(trace, value.items[i]);
    object[key.is_string() ? key.get<std::string>() : jsonText(key)] = valueAsJson(trace, value.items[i + 1]);
  }
  if (value.leftOut > 0) object[kLeftOutKey] = value.leftOut;
  return object;
}

}  // namespace

std::string whyNotShown(const std::string& word) {
  static const std::map<std::string, std::string> reasons{{"unset", "not set yet"},
                                                          {"pointer", "pointer of unknown length"},
                                                          {"broken", "memory that cannot be read"},
                                                          {"deep", "nested too deeply"},
                                                          {"cycle", "contains itself"},
                                                          {"huge", "number too long to show"},
                                                          {"function", "function"}};
  const auto reason = reasons.find(word);
  return reason == reasons.end() ? "object that cannot be shown" : reason->second;
}

std::string valueOnOneLine(const Trace& trace, int value, std::size_t width) {
  std::string line;
  appendValue(trace, value, width, line);
  return printableLine(shortened(line, width));
}

Json valueAsJson(const Trace& trace, int index) {
  const TraceValue& value = trace.values[index];
  if (value.kind == ValueKind::Null) return nullptr;
  if (value.kind == ValueKind::Flag) return value.text == "true";
  if (value.kind == ValueKind::Number) return numberAsJson(value.text);
  if (value.kind == ValueKind::Unknown) return {{"(not shown)", whyNotShown(value.text)}};
  if (value.kind == ValueKind::Text && value.leftOut > 0)
    return {{"(start)", value.text}, {kLeftOutKey, value.leftOut}};
  if (value.kind == ValueKind::Text) return value.text;
  if (value.hasPairs()) return pairsAsJson(trace, value);
  Json items = Json::array();
  for (const int item : value.items) items.push_back(valueAsJson(trace, item));
  if (value.leftOut > 0)
    items.insert(value.kind == ValueKind::Stack ? items.begin() : items.end(),
                 Json{{kLeftOutKey, value.leftOut}});
  return items;
}

}  // namespace kata
