#pragma once

#include <nlohmann/json.hpp>

#include "judge/model/finding.hpp"

namespace kata {

using Json = nlohmann::ordered_json;

// ASCII only, so that no file name can act on a terminal.
inline std::string jsonText(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

inline Json textOrNull(const std::string& text) { return text.empty() ? Json() : Json(text); }

// An array, with the kind, values, place and details of each.
Json findingsJson(const Findings& findings);

}  // namespace kata
