#include "judge/language/definition.hpp"

namespace kata {

std::optional<Finding> nearMiss(const std::vector<Definition>& definitions, const std::vector<Form>& forms,
                                const std::function<std::string(Type)>& spell,
                                const std::function<std::size_t(const Signature&)>& arity) {
  std::optional<Finding> closest;
  int closeness = 0;
  for (const Definition& found : definitions) {
    const auto offer = [&](int merit, Finding finding) {
      if (merit > closeness) closest = std::move(finding).at(found.place);
      closeness = std::max(closeness, merit);
    };
    for (const Form& form : forms) {
      const Signature& wanted = form.signature;
      const std::size_t count = arity ? arity(wanted) : wanted.parameters.size();
      const bool sameCount = found.parameters.size() == count;
      if (found.name != wanted.name) {
        const std::size_t distance = editDistance(lowerCase(replaceAll(found.name, "_", "")),
                                                  lowerCase(replaceAll(wanted.name, "_", "")));
        if (distance <= wanted.name.size() / 5)
          offer((distance == 0 ? 2 : 1) + (sameCount ? 2 : 0), {Kind::NearName, {found.name, wanted.name}});
        continue;
      }
      bool fits = sameCount;
      const auto offerMisfit = [&](Finding finding) {
        fits = false;
        offer(6, std::move(finding));
      };
      if (!sameCount) offer(2, {Kind::NearArity, {found.name, found.parameters.size(), count}});
      for (std::size_t i = 0; sameCount && !arity && i < count; ++i) {
        const auto& [text, declared] = found.parameters[i];
        const Type type = wanted.parameters[i].type;
        if (declared && (type.depth > 0 ? *declared != type : !declared->isLike(type)))
          offerMisfit({Kind::NearParameter, {found.name, i + 1, text, spell(type)}});
      }
      const auto& [text, declared] = found.returns;
      if (sameCount && declared && (form.prints || !wanted.isVoid()) && !declared->isLike(wanted.returns))
        offerMisfit({Kind::NearResult, {found.name, text, spell(wanted.returns)}});
      // If it fits one form, how it differs from the others is beside the point.
      if (fits) offer(7, {Kind::NearCall, {found.name}});
    }
  }
  return closest;
}

}  // namespace kata
