#include "judge/language/cpp/declared.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace kata {
namespace {

std::string shapeOf(Type type) {
  constexpr std::array<const char*, 8> kShapes{"", "Bool", "Char", "Whole", "Whole", "Whole", "Real", "Text"};
  return type.depth > 0 ? "Array<" + shapeOf(type.item()) + ">"
                        : kShapes.at(static_cast<std::size_t>(type.scalar));
}

// An array's type must match exactly, so these are tried in turn: as declared; with std::int64_t, which is
// `long`; and under `#define int long long`.
constexpr std::pair<std::string_view, std::string_view> kSpellings[]{
    {"", ""}, {"long long>", "long>"}, {"<int>", "<long long>"}};

class EntryWriter {
 public:
  std::string write(const std::vector<Form>& forms) && {
    for (std::size_t number = 0; number < forms.size(); ++number) {
      const auto& parameters = forms[number].signature.parameters;
      for (const bool member : {false, true}) {
        if (!(member ? forms[number].mayBeMember : forms[number].mayBeFree)) continue;
        for (const auto& [from, to] : kSpellings) {
          const auto uses = [&, from = from](const Parameter& one) {
            return contains(cppType(one.type), from);
          };
          if (std::any_of(parameters.begin(), parameters.end(), uses))
            addCall(forms[number], number, member, from, to);
        }
      }
    }
    std::string text;
    // These are global, so that a call finds the submission's functions, which come later; and no templates,
    // so that it finds none of the library's.
    for (std::size_t i = 0; i < types_.size(); ++i)
      text += fmt::format("struct KataValue{0} {{ {1} value; operator {1}&() {{ return value; }} }};\n", i,
                          types_[i]);
    text += "namespace kata_calls {\nusing namespace ::kata_entry;\n";
    for (const Form& form : forms)
      text += fmt::format("void {}();\n", form.signature.name);  // Hides any in std.
    text += "template <class Later, class Value> struct Held { using Type = Value; };\n";
    for (std::size_t i = 0; i < calls_.size(); ++i)
      text += replaceAll(calls_[i], "RANK", std::to_string(calls_.size() - i));
    return text + fmt::format(
                      "template <class S> void kataCall(Rank<0>) {{}}\n"
                      "template <class S> void kataLater() {{ kataCall<S>(Rank<{}>()); }}\n}}\n"
                      "void kataEntry() {{ kata_calls::kataLater<Solution>(); }}\n",
                      calls_.size());
  }

 private:
  std::string holderOf(const std::string& type) {
    appendIfNew(types_, type);
    return fmt::format("typename Held<S, KataValue{}>::Type",
                       std::find(types_.begin(), types_.end(), type) - types_.begin());
  }

  void addCall(const Form& form, std::size_t number, bool member, std::string_view from,
               std::string_view to) {
    const Signature& signature = form.signature;
    Words imagined;
    Words real;
    std::string body = fmt::format("kataForm<{}>(); ", number);
    for (const auto& [type, name] : signature.parameters) {
      const std::string holder = holderOf(from.empty() ? cppType(type) : replaceAll(cppType(type), from, to));
      const std::string variable = fmt::format("kata{}", real.size());
      // A member needs no help to be found, so it gets the value itself.
      imagined.push_back(member ? "std::declval<" + holder + "&>().value"
                                : "std::declval<" + holder + "&>()");
      real.push_back(member ? variable + ".value" : variable);
      body += fmt::format("{} {}{{}}; kata_entry::get({}.value, {}()); ", holder, variable, variable,
                          shapeOf(type));
    }
    const std::string callee = (member ? "fresh<S>()." : "") + signature.name;
    const std::string trial = callee + "(" + join(imagined, ", ") + ")";
    const std::string call = callee + "(" + join(real, ", ") + ")";
    const std::string put = form.prints ? "" : "Put<" + shapeOf(signature.result()) + ">::put";
    // The return type rules out a helper that only shares a name with a form.
    std::string returns = "decltype(" + put + "(" + trial + "))";
    if (signature.isVoid())
      returns = form.prints ? "std::enable_if_t<std::is_void<decltype(" + trial + ")>::value>"
                            : "decltype(void(" + trial + "))";
    body += !signature.isVoid() ? put + "(" + call + ");"
            : form.prints       ? call + ";"
                                : call + "; " + put + "(kata0.value);";
    calls_.push_back(
        fmt::format("template <class S> auto kataCall(Rank<RANK>) -> {} {{ {} }}\n", returns, body));
  }

  Words types_;
  Words calls_;
};

}  // namespace

std::string cppType(Type type) {
  constexpr std::array<const char*, 8> kTypes{
      "void", "bool", "char", "int", "long long", "unsigned long long", "double", "std::string"};
  return type.depth > 0 ? "std::vector<" + cppType(type.item()) + ">"
                        : kTypes.at(static_cast<std::size_t>(type.scalar));
}

std::string cppSignature(const Signature& signature) {
  Words parameters;
  for (const auto& [type, name] : signature.parameters) {
    const bool changes = signature.isVoid() && parameters.empty() && type.scalar == Scalar::String;
    parameters.push_back(cppType(type) + (type.depth > 0 || changes ? "& " : " ") + name);
  }
  return cppType(signature.returns) + " " + signature.name + "(" + join(parameters, ", ") + ")";
}

std::string cppEntry(const std::vector<Form>& forms) { return EntryWriter().write(forms); }

std::string cppEntryHeader(const std::vector<Form>& forms) {
  const std::string entry = cppEntry(forms);
  std::string includes = "#pragma once\n#include \"kata/declared.hpp\"\n";
  for (const std::string header : {"string", "vector"}) {
    if (contains(entry, "std::" + header)) includes += "#include <" + header + ">\n";
  }
  return includes + entry;
}

}  // namespace kata
