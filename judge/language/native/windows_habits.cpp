#include "judge/language/native/windows_habits.hpp"

#include <algorithm>

#include "judge/language/native/diagnostics.hpp"

namespace kata {
namespace {

constexpr const char* kVoidMain = "void main";

// The pointer hides from the compiler that the user's function may take fewer arguments.
constexpr const char* kRealMain = R"(#undef main
signed main(signed kataCount, char** kataWords) {
  void (*volatile kataMain)(signed, char**) = (void (*)(signed, char**))RENAMED;
  kataMain(kataCount, kataWords);
  return 0;
}
)";

bool callsSystemWith(const Symbols& symbols, std::string_view command) {
  if (!symbols.needed.contains("system")) return false;
  for (const auto& text : symbols.strings) {
    const std::string lower = lowerCase(text);
    if (trim(lower.substr(0, lower.find('>'))) == command) return true;
  }
  return false;
}

}  // namespace

Words habitsComplainedOf(std::string_view messages) {
  Words habits;
  for (const CompilerMessage& error : errorsAmong(messages)) {
    if (containsAny(error.text, {"main' must return 'int'", "return type of 'main' is not"}))
      habits.emplace_back(kVoidMain);
    if (!containsAny(error.text, {"not declared", "undeclared", "implicit declaration"})) continue;
    if (containsAny(error.text, {"'scanf_s'", "'fscanf_s'", "'sscanf_s'"})) habits.emplace_back("scanf_s");
    if (containsAny(error.text, {"'printf_s'", "'fprintf_s'"})) habits.emplace_back("printf_s");
  }
  return habits;
}

Words flagsForHabits(const Words& habits, const fs::path& headers) {
  if (!isAmong("scanf_s", habits) && !isAmong("printf_s", habits)) return {};
  return {"-include", headers / "kata/checked_io.h"};
}

std::string wrappedForHabits(const Words& habits, const std::string& code) {
  if (!isAmong(kVoidMain, habits)) return code;
  return std::string("#define main ") + kRenamedMain + "\n" + code +
         replaceAll(kRealMain, "RENAMED", kRenamedMain);
}

Words habitsShownBy(const Symbols& symbols, const Words& headersRead) {
  Words habits;
  for (const std::string command : {"pause", "cls"}) {
    if (callsSystemWith(symbols, command)) habits.push_back("system(\"" + command + "\")");
  }
  for (const std::string header :
       {"conio.h", "windows.h", "iostream.h", "iomanip.h", "fstream.h", "process.h", "alloc.h"}) {
    const auto isStandIn = [&](const std::string& path) {
      return path.starts_with('/') && lowerCase(path).ends_with("/windows/" + header);
    };
    if (std::any_of(headersRead.begin(), headersRead.end(), isStandIn)) habits.push_back("<" + header + ">");
  }
  return habits;
}

}  // namespace kata
