// What a stage has found: a fact, a place and details. Only output/ turns one into words.
//
// A fact is a small struct with named values, in facts/ or in a language's folder:
//   Finding cause = fact::OverTime{.limitSeconds = 2};
//   if (cause.is<fact::OverTime>()) seconds = cause.as<fact::OverTime>().limitSeconds;
#pragma once

#include <cstdint>
#include <initializer_list>

#include "judge/support/text.hpp"

namespace kata {

// One value of a fact, in a shape that wording and JSON can read without knowing the struct.
struct FactValue {
  enum class Type { Text, List, Flag, Whole, Real };

  std::string_view name{};
  Type type = Type::Text;
  std::string text{};
  Words items{};
  double number = 0;  // Also of a flag.
};

// Points to a member of a fact, so that its value can be copied out or back.
class FactMember {
 public:
  FactMember(std::string& text) : text_(&text) {}
  FactMember(Words& items) : items_(&items) {}
  FactMember(bool& flag) : flag_(&flag) {}
  FactMember(int& number) : small_(&number) {}
  FactMember(long long& number) : large_(&number) {}
  FactMember(std::uint64_t& number) : count_(&number) {}
  FactMember(double& number) : real_(&number) {}

  FactValue get(std::string_view name) const;
  void set(const FactValue& value) const;

 private:
  std::string* text_ = nullptr;
  Words* items_ = nullptr;
  bool* flag_ = nullptr;
  int* small_ = nullptr;
  long long* large_ = nullptr;
  std::uint64_t* count_ = nullptr;
  double* real_ = nullptr;
};

std::vector<FactMember> factMembers(std::initializer_list<FactMember> members);

// The last line of a fact: its own name, and then the names of all its members.
#define KATA_FACT(Name, ...)                                               \
  std::vector<FactMember> members() { return factMembers({__VA_ARGS__}); } \
  static constexpr const char* kMemberNames = #__VA_ARGS__;                \
  static constexpr const char* kKind = #Name

// A line of the user's own.
struct Place {
  std::string file{};
  int line = 0;
  std::string code{};
  int column = 0;  // In bytes, from 1. It is 0 if only the line is known.
};

struct Finding {
  template <class Fact, class = decltype(Fact::kKind)>
  Finding(Fact fact) : Finding(Fact::kKind, Fact::kMemberNames, fact.members()) {}
  // Out of line, since inline copies in every stage would lengthen a newcomer's first build.
  Finding(const Finding& other);
  Finding(Finding&& other) noexcept;
  Finding& operator=(const Finding& other);
  Finding& operator=(Finding&& other) noexcept;
  ~Finding();

  template <class Fact>
  bool is() const {
    return kind == Fact::kKind;
  }

  // To ask for another kind than its own is a std::logic_error.
  template <class Fact>
  Fact as() const {
    Fact fact;
    copyValuesTo(Fact::kKind, fact.members());
    return fact;
  }

  Finding at(Place where) &&;
  Finding with(Finding detail) &&;
  Finding with(const std::vector<Finding>& more) &&;

  std::string_view kind;  // The name of the fact's struct.
  std::vector<FactValue> values;
  Place place;
  std::vector<Finding> details;

 private:
  Finding(const char* itsKind, const char* memberNames, const std::vector<FactMember>& members);
  void copyValuesTo(const char* wantedKind, const std::vector<FactMember>& members) const;
};

using Findings = std::vector<Finding>;

Findings operator+(Findings first, const Findings& second);

}  // namespace kata
