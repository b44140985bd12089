#include "judge/model/value.hpp"

#include <fmt/core.h>

#include <climits>
#include <nlohmann/json.hpp>
#include <sstream>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

using Json = nlohmann::json;

// Builds one value from the parser's events, and stops at the first that its type does not allow. So neither
// depth nor size can run away.
class ValueBuilder : public Json::json_sax_t {
 public:
  ValueBuilder(const Parameter& wanted, std::size_t& count) : wanted_(wanted), count_(count) {}

  bool null() override { return misfit("null"); }
  bool boolean(bool flag) override {
    return expects(Scalar::Bool) ? add(flag ? "1" : "0") : misfit(flag ? "true" : "false");
  }
  bool number_integer(std::int64_t number) override {
    return whole(std::to_string(number), expects(Scalar::Long) ||
                                             (expects(Scalar::Int) && number >= INT_MIN) ||
                                             (expects(Scalar::Ulong) && number == 0));
  }
  bool number_unsigned(std::uint64_t number) override {
    return whole(std::to_string(number), expects(Scalar::Ulong) ||
                                             (expects(Scalar::Long) && number <= LLONG_MAX) ||
                                             (expects(Scalar::Int) && number <= INT_MAX));
  }
  bool number_float(double number, const std::string& text) override {
    return expects(Scalar::Double) ? add(fmt::format("{}", number)) : misfit(shortened(text, 40));
  }
  bool string(std::string& text) override {
    if (expects(Scalar::String) || (expects(Scalar::Char) && text.size() == 1)) return add(std::move(text));
    return misfit("\"" + shortened(text, 40) + "\"");
  }
  bool start_array(std::size_t) override {
    if (here().depth == 0) return misfit("an array");
    open_.emplace_back();
    return true;
  }
  bool end_array() override {
    Value array = std::move(open_.back());
    open_.pop_back();
    return place(std::move(array));
  }
  bool start_object(std::size_t) override { return misfit("an object"); }
  bool key(std::string&) override { return false; }
  bool end_object() override { return false; }
  bool binary(Json::binary_t&) override { return false; }
  bool parse_error(std::size_t, const std::string&, const Json::exception& error) override {
    const std::string_view words = error.what();
    const auto cause = words.find(" - ");
    fault = wanted_.name + " is not valid JSON: " +
            shortened(words.substr(cause == std::string_view::npos ? words.find("] ") + 2 : cause + 3), 120);
    return false;
  }

  Value value;
  std::string fault;

 private:
  Type here() const { return {wanted_.type.scalar, wanted_.type.depth - static_cast<int>(open_.size())}; }
  bool expects(Scalar scalar) const { return here() == Type{scalar}; }
  bool whole(std::string text, bool fits) {
    return fits || expects(Scalar::Double) ? add(std::move(text)) : misfit(text);
  }
  bool add(std::string text) { return place({std::move(text)}); }

  bool place(Value next) {
    (open_.empty() ? value : open_.back().items.emplace_back()) = std::move(next);
    if (++count_ > kMostValues) fault = "there are more than 10,000,000 values, the limit";
    return fault.empty();
  }

  bool misfit(const std::string& found) {
    fault = wanted_.name;
    for (const Value& array : open_) fault += fmt::format("[{}]", array.items.size());
    fault += fmt::format(" is {}, where {} is declared", found, spelled(here()));
    return false;
  }

  const Parameter& wanted_;
  std::size_t& count_;
  std::vector<Value> open_;
};

bool isText(Type type) { return type.scalar == Scalar::String || type.scalar == Scalar::Char; }

}  // namespace

std::vector<Value> parseValues(const std::string& text, const std::vector<Parameter>& wanted) {
  std::istringstream stream(text);
  const auto position = [&] {
    return static_cast<std::size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  };
  const auto fail = [&](const std::string& cause) {
    const auto end = text.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(position(), 1) - 1);
    throw UsageError(
        fmt::format("line {}: {}", 1 + std::count(text.begin(), end, '\n'), printableLine(cause)));
  };
  std::vector<Value> values;
  std::size_t count = 0;
  for (const Parameter& parameter : wanted) {
    if (trim(std::string_view(text).substr(position())).empty()) fail(parameter.name + " is missing");
    ValueBuilder builder(parameter, count);
    if (!Json::sax_parse(stream, &builder, Json::input_format_t::json, false)) fail(builder.fault);
    values.push_back(std::move(builder.value));
    // The parser reads one character past a number, which must be given back unless it is a space.
    const char last = text[position() - 1];
    const bool isNumber =
        parameter.type.depth == 0 && (parameter.type.isWhole() || parameter.type.scalar == Scalar::Double);
    if (isNumber && !isSpace(last) && (std::isdigit(last & 0xFF) == 0 || position() < text.size()))
      stream.rdbuf()->sungetc();
  }
  if (const auto rest = trim(std::string_view(text).substr(position())); !rest.empty()) {
    stream.rdbuf()->pubseekpos(rest.data() - text.data() + 1, std::ios::in);
    fail("'" + shortened(firstLineOf(rest), 30) + "' comes after the last value, " + wanted.back().name);
  }
  return values;
}

std::string asJson(const Value& value, Type type) {
  if (type.depth == 0 && isText(type)) return Json(value.text).dump();
  if (type.depth == 0) return type.scalar != Scalar::Bool ? value.text : value.text == "1" ? "true" : "false";
  std::string json = "[";
  for (const Value& item : value.items)
    json.append(json.size() > 1 ? "," : "").append(asJson(item, type.item()));
  return json + "]";
}

std::string asWords(const Value& value, Type type) {
  std::string words = type.depth > 0 ? std::to_string(value.items.size()) : isText(type) ? "x" : value.text;
  if (type.depth == 0 && isText(type)) words += inHexadecimal(value.text);
  words += ' ';
  for (const Value& item : value.items) words += asWords(item, type.item());
  return words;
}

}  // namespace kata
