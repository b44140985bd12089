#include "judge/model/finding.hpp"

#include <stdexcept>

namespace kata {

FactValue FactMember::get(std::string_view name) const {
  using ValueType = FactValue::Type;
  if (text_ != nullptr) return {.name = name, .type = ValueType::Text, .text = *text_};
  if (items_ != nullptr) return {.name = name, .type = ValueType::List, .items = *items_};
  if (flag_ != nullptr) return {.name = name, .type = ValueType::Flag, .number = *flag_ ? 1.0 : 0.0};
  if (real_ != nullptr) return {.name = name, .type = ValueType::Real, .number = *real_};
  FactValue whole{.name = name, .type = ValueType::Whole};
  if (small_ != nullptr) whole.number = *small_;
  if (large_ != nullptr) whole.number = static_cast<double>(*large_);
  if (count_ != nullptr) whole.number = static_cast<double>(*count_);
  return whole;
}

void FactMember::set(const FactValue& value) const {
  if (text_ != nullptr) *text_ = value.text;
  if (items_ != nullptr) *items_ = value.items;
  if (flag_ != nullptr) *flag_ = value.number != 0;
  if (real_ != nullptr) *real_ = value.number;
  if (small_ != nullptr) *small_ = static_cast<int>(value.number);
  if (large_ != nullptr) *large_ = static_cast<long long>(value.number);
  if (count_ != nullptr) *count_ = static_cast<std::uint64_t>(value.number);
}

std::vector<FactMember> factMembers(std::initializer_list<FactMember> members) { return members; }

Finding::Finding(const char* itsKind, const char* memberNames, const std::vector<FactMember>& members)
    : kind(itsKind) {
  const auto names = split(memberNames, ',');
  for (std::size_t i = 0; i < members.size(); ++i) values.push_back(members[i].get(trim(names.at(i))));
}

void Finding::copyValuesTo(const char* wantedKind, const std::vector<FactMember>& members) const {
  if (kind != wantedKind) throw std::logic_error(std::string(kind) + " was read as " + wantedKind);
  for (std::size_t i = 0; i < members.size(); ++i) members[i].set(values[i]);
}

Finding::Finding(const Finding& other) = default;
Finding::Finding(Finding&& other) noexcept = default;
Finding& Finding::operator=(const Finding& other) = default;
Finding& Finding::operator=(Finding&& other) noexcept = default;
Finding::~Finding() = default;

Findings operator+(Findings first, const Findings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Finding Finding::at(Place where) && {
  place = std::move(where);
  return std::move(*this);
}

Finding Finding::with(Finding detail) && {
  details.push_back(std::move(detail));
  return std::move(*this);
}

Finding Finding::with(const Findings& more) && {
  details.insert(details.end(), more.begin(), more.end());
  return std::move(*this);
}

}  // namespace kata
