#include "judge/output/json.hpp"

namespace kata {
namespace {

Json valueJson(const FactValue& value) {
  using Type = FactValue::Type;
  if (value.type == Type::Text) return value.text;
  if (value.type == Type::List) return value.items;
  if (value.type == Type::Flag) return value.number != 0;
  // A size that a program asked for may be too large for a signed integer.
  const bool isInteger = value.type == Type::Whole && value.number < 9e18;
  if (isInteger) return static_cast<std::int64_t>(value.number);
  return value.number;
}

}  // namespace

Json findingsJson(const Findings& findings) {
  Json all = Json::array();
  for (const Finding& finding : findings) {
    Json one;
    one["kind"] = std::string(finding.kind);
    one["values"] = Json::object();
    for (const FactValue& value : finding.values) one["values"][std::string(value.name)] = valueJson(value);
    if (!finding.place.file.empty()) {
      one["file"] = finding.place.file;
      one["line"] = finding.place.line;
    }
    if (!finding.details.empty()) one["details"] = findingsJson(finding.details);
    all.push_back(std::move(one));
  }
  return all;
}

}  // namespace kata
