#include "judge/language/c/declared.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace kata {
namespace {

Words cParameters(const Signature& signature) {
  Words parameters;
  for (const auto& [type, name] : signature.parameters) {
    parameters.push_back(cType(type) + " " + name);
    if (type.depth > 0) parameters.push_back("int " + name + "Size");
    if (type.depth > 1) parameters.push_back("int* " + name + "ColSize");
  }
  if (signature.returns.depth > 0) parameters.emplace_back("int* returnSize");
  if (signature.returns.depth > 1) parameters.emplace_back("int** returnColumnSizes");
  return parameters;
}

// A type that cannot be told, behind a typedef or a macro, is taken on trust.
bool fits(const WrittenType& written, Type type, bool isResult) {
  if (!written.declared) return true;
  const Type seen =
      type.scalar == Scalar::Char && type.depth > 0 ? Type{Scalar::String, type.depth - 1} : type;
  const Type& own = *written.declared;
  if (own.depth == 0 && seen.depth == 0)
    return own.isLike(seen) || (own.isWhole() && seen.scalar == Scalar::Bool);
  return own.isLike(seen) && (isResult || (own.scalar == Scalar::Int) == (seen.scalar == Scalar::Int));
}

bool isPointer(const WrittenType& written, int depth) {
  return written.declared && written.declared->depth == depth;
}

// The names here are the driver's or start with "kata", since a submission's macros are in force.
std::string storageOf(Type type) {
  constexpr std::array<const char*, 8> kTypes{"",         "_Bool",     "char",       "KataInt",
                                              "KataLong", "KataUlong", "KataDouble", "char*"};
  return kTypes.at(static_cast<std::size_t>(type.scalar)) + std::string(type.depth, '*');
}

std::string readScalar(Scalar scalar) {
  if (scalar == Scalar::String) return "kataReadString(0)";
  return scalar == Scalar::Char     ? "*kataReadString(0)"
         : scalar == Scalar::Double ? "kataReadDouble()"
                                    : "kataReadWhole()";
}

std::string readArgument(Type type, std::size_t number) {
  const std::string code =
      type.depth == 0 ? "{1} kata{0} = {2};\n"
      : type.depth == 1
          ? "KataInt kataSize{0} = kataReadWhole(); {1} kata{0} = kataAllocate(kataSize{0} + 1, sizeof "
            "*kata{0});\n"
            "for (KataInt kataI = 0; kataI < kataSize{0}; ++kataI) kata{0}[kataI] = {2};\n"
          : "KataInt kataSize{0} = kataReadWhole(); {1} kata{0} = kataAllocate(kataSize{0}, sizeof "
            "*kata{0});\n"
            "KataInt* kataSizes{0} = kataAllocate(kataSize{0}, sizeof(KataInt));\n"
            "for (KataInt kataI = 0; kataI < kataSize{0}; ++kataI) {{\n"
            "kata{0}[kataI] = kataAllocate((kataSizes{0}[kataI] = kataReadWhole()) + 1, sizeof **kata{0});\n"
            "for (KataInt kataJ = 0; kataJ < kataSizes{0}[kataI]; ++kataJ) kata{0}[kataI][kataJ] = {2}; }}\n";
  return fmt::format(fmt::runtime(code), number, storageOf(type), readScalar(type.scalar));
}

std::string putValue(Type type, const std::string& value, const std::string& size, const std::string& sizes) {
  if (type.depth > 0) {
    const std::string index = fmt::format("kataAt{}", type.depth);
    return fmt::format(
        "{{ if (({1}) < 0) kataMisfit(\"size\", {1}); if (({1}) > 0 && !{0}) kataMisfit(\"null\", 0); "
        "kataOpen();\n"
        "for (KataInt {2} = 0; {2} < ({1}); ++{2}) {3} kataClose(); }}\n",
        value, size, index,
        putValue(type.item(), value + "[" + index + "]", replaceAll(sizes, "@", index), ""));
  }
  if (type.scalar == Scalar::String) return "kataPutString(" + value + ", -1);";
  if (type.scalar == Scalar::Char) return "kataPutString(&(char){" + value + "}, 1);";
  if (type.scalar == Scalar::Bool) return "kataPutBool(" + value + " != 0);";
  if (type.scalar == Scalar::Double) return "kataPutDouble(" + value + ");";
  return fmt::format("{0} < 0 ? kataPutSigned({0}) : kataPutUnsigned({0});", value);
}

std::optional<std::string> entryFor(const Definition& found, const Form& form, std::size_t number) {
  const Signature& signature = form.signature;
  const Type returns = signature.returns;
  const std::size_t arity = cArity(signature);
  const bool lacksColumns = returns.depth == 2 && found.parameters.size() + 1 == arity;
  if (found.name != signature.name || (found.parameters.size() != arity && !lacksColumns))
    return std::nullopt;
  if ((form.prints || !signature.isVoid()) && !fits(found.returns, returns, true)) return std::nullopt;
  std::string code =
      fmt::format("\n#line 1 \"the driver\"\nKataInt kataForm{};\nvoid kataEntry(void) {{\n", number);
  Words arguments;
  for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
    const Type type = signature.parameters[i].type;
    if (!fits(found.parameters[arguments.size()], type, false)) return std::nullopt;
    code += readArgument(type, i);
    arguments.push_back(fmt::format("{}kata{}", type.depth > 0 ? "(void*)" : "", i));
    if (type.depth > 0) arguments.push_back(fmt::format("kataSize{}", i));
    // The older convention has one number of columns for all rows.
    if (type.depth > 1)
      arguments.push_back(
          fmt::format("{}kataSizes{}", isPointer(found.parameters[arguments.size()], 0) ? "*" : "", i));
  }
  const bool columnsFirst =
      returns.depth == 2 && !lacksColumns && isPointer(found.parameters[arguments.size()], 2);
  if (returns.depth > 0 && isPointer(found.parameters[arguments.size()], 0)) return std::nullopt;
  if (columnsFirst) arguments.emplace_back("&kataColumns");
  if (returns.depth > 0) arguments.emplace_back("&kataRows");
  if (returns.depth == 2 && !lacksColumns && !columnsFirst) arguments.emplace_back("&kataColumns");
  const std::string call = signature.name + "(" + join(arguments, ", ") + ");\n";
  if (signature.isVoid())
    return code + call +
           (form.prints ? "" : putValue(signature.result(), "kata0", "kataSize0", "kataSizes0[@]")) + "}\n";
  // Without their own sizes, rows are as long as the first argument says, or is.
  const Type first = signature.parameters[0].type;
  const std::string columns = !lacksColumns     ? "kataColumns[@]"
                              : first.depth > 0 ? "kataSize0"
                              : first.isWhole() ? "kata0"
                                                : "0";
  code += "KataInt kataRows = 0; KataInt* kataColumns = 0;\n__auto_type kataResult = " + call;
  if (returns.depth == 2 && !lacksColumns)
    code += "if (kataRows > 0 && !kataColumns) kataMisfit(\"columns\", kataRows);\n";
  return code + putValue(returns, "kataResult", "kataRows", columns) + "}\n";
}

}  // namespace

bool hasFormInC(const Signature& signature) {
  return signature.returns.depth <= 2 &&
         std::all_of(signature.parameters.begin(), signature.parameters.end(),
                     [](const Parameter& parameter) { return parameter.type.depth <= 2; });
}

std::string cType(Type type) {
  constexpr std::array<const char*, 8> kTypes{
      "void", "bool", "char", "int", "long long", "unsigned long long", "double", "char*"};
  return kTypes.at(static_cast<std::size_t>(type.scalar)) + std::string(type.depth, '*');
}

std::string cSignature(const Signature& signature) {
  return cType(signature.returns) + " " + signature.name + "(" + join(cParameters(signature), ", ") + ")";
}

std::size_t cArity(const Signature& signature) { return cParameters(signature).size(); }

std::optional<std::string> cEntry(const std::vector<NativeDefinition>& definitions,
                                  const std::vector<Form>& forms) {
  for (std::size_t number = 0; number < forms.size(); ++number) {
    for (const auto& found : definitions) {
      if (found.isMember || !forms[number].mayBeFree || !hasFormInC(forms[number].signature)) continue;
      if (auto code = entryFor(found, forms[number], number)) return code;
    }
  }
  return std::nullopt;
}

}  // namespace kata
