// Divides a project into programs, by what the compiler makes of each file.
#include <algorithm>

#include "judge/language/archive.hpp"
#include "judge/language/native/includes.hpp"
#include "judge/language/native/native.hpp"
#include "judge/language/native/preprocessor.hpp"
#include "judge/language/native/unit.hpp"
#include "judge/model/facts/source.hpp"

namespace kata {
namespace {

using Group = std::vector<const Unit*>;

bool holds(const Group& group, const Unit& unit) { return std::count(group.begin(), group.end(), &unit) > 0; }

// The files that no other includes. Headers count only in a project that has nothing else.
Words unitsOf(Builder& builder, Submission& project) {
  const Words included = resolveIncludes(builder, project);
  Words sources;
  Words headers;
  for (const auto& file : project.files) {
    if (!file.isUsersOwn() || !isNative(file.name)) continue;
    if (isAmong(file.name, included) || trim(file.text).empty()) continue;
    Words& kind = isHeader(file.name) ? headers : sources;
    kind.push_back(file.name);
  }
  return sources.empty() ? headers : sources;
}

class Division {
 public:
  Division(Builder& builder, const Submission& project, std::vector<Unit> units)
      : project_(project), units_(std::move(units)) {
    for (const Unit& unit : units_) {
      // A file that does not compile has no symbols, but the preprocessor can still read it.
      const bool isStart = unit.failure ? usesName(builder, project, unit.name, {"main"})
                                        : unit.hasEntryPoint || unit.hasMain();
      if (isStart) starts_.push_back(unit.name);
    }
  }

  std::vector<Group> programs() const {
    std::vector<Group> groups;
    for (const Unit& unit : units_) {
      if (starts(unit)) groups.push_back(closureOf(unit));
    }
    // A file that only declares the problem's function is a part of the program that defines it.
    for (std::size_t i = groups.size(); i-- > 0;) {
      const auto home = std::find_if(groups.begin(), groups.end(), [&](const Group& other) {
        return &other != &groups[i] && groups[i][0]->hasEntryPoint && other[0]->hasEntryPoint &&
               holds(groups[i], *other[0]) && !areRivals(*groups[i][0], *other[0]);
      });
      if (home == groups.end()) continue;
      for (const Unit* unit : groups[i]) {
        if (!holds(*home, *unit)) home->push_back(unit);
      }
      groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(i));
    }
    if (!groups.empty()) return groups;
    Group all;  // Building it will say what is missing.
    for (const Unit& unit : units_) all.push_back(&unit);
    return {all};
  }

  // Those that hold code, or do not compile, and are in none of `groups`.
  Words leftOver(const std::vector<Group>& groups) const {
    Words names;
    for (const Unit& unit : units_) {
      if (std::any_of(groups.begin(), groups.end(), [&](const Group& group) { return holds(group, unit); }))
        continue;
      if (unit.failure || std::any_of(unit.symbols.defined.begin(), unit.symbols.defined.end(), isUsersOwn))
        names.push_back(project_.file(unit.name)->shownName);
    }
    return names;
  }

  // Those that do not compile, and seem to start no program.
  Words broken() const {
    Words names;
    for (const Unit& unit : units_) {
      if (unit.failure && !starts(unit)) names.push_back(unit.name);
    }
    return names;
  }

 private:
  static bool isUsersOwn(const std::string& symbol) {
    return !containsAny(symbol, {"kata_entry", "kataEntry", "kataForm"});
  }

  static bool areRivals(const Unit& a, const Unit& b) {
    return std::any_of(a.symbols.defined.begin(), a.symbols.defined.end(), [&](const auto& symbol) {
      return symbol != "main" && isUsersOwn(symbol) && b.symbols.defined.contains(symbol);
    });
  }

  bool starts(const Unit& unit) const { return isAmong(unit.name, starts_); }

  // Not from beside another main, in a folder that is not above this one: that is a separate piece of work.
  bool mayServe(const Unit& unit, const Unit& start) const {
    const fs::path folder = fs::path(unit.name).parent_path();
    const auto isRival = [&](const Unit& other) {
      return other.hasMain() && fs::path(other.name).parent_path() == folder;
    };
    return shareArchive(unit.name, start.name) && (start.name.starts_with((folder / "").native()) ||
                                                   std::none_of(units_.begin(), units_.end(), isRival));
  }

  // The best file to take `symbol` from: no other program's own, and as near to `start` as may be.
  const Unit* providerOf(const std::string& symbol, const Unit& start) const {
    const auto merit = [&](const Unit& unit) {
      return std::pair(
          !starts(unit),
          std::mismatch(start.name.begin(), start.name.end(), unit.name.begin(), unit.name.end()).first);
    };
    const Unit* best = nullptr;
    for (const Unit& unit : units_) {
      if (unit.symbols.offered.contains(symbol) && mayServe(unit, start) &&
          (best == nullptr || merit(unit) > merit(*best)))
        best = &unit;
    }
    return best;
  }

  // As a linker takes files from a library.
  Group closureOf(const Unit& start) const {
    Group group{&start};
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (const auto& symbol : group[next]->symbols.needed) {
        const auto offers = [&](const Unit* unit) { return unit->symbols.offered.contains(symbol); };
        if (std::any_of(group.begin(), group.end(), offers)) continue;
        if (const Unit* provider = providerOf(symbol, start)) group.push_back(provider);
      }
    }
    return group;
  }

  const Submission& project_;
  const std::vector<Unit> units_;
  Words starts_;  // The units in which a program starts.
};

}  // namespace

std::vector<Submission> NativeLanguage::programsIn(const Recipe& recipe, const Submission& project) const {
  if (!answersForBoth()) return {};
  Submission whole = project;
  std::erase_if(whole.files, [](const SourceFile& file) {
    return !isNative(file.name) && languageOf(file.name) != nullptr;
  });
  whole.units = unitsOf(recipe.builder, whole);
  if (whole.units.empty()) return {};
  if (whole.units.size() == 1) return {whole};

  const SharedParts parts(recipe);
  std::vector<Unit> units;
  units.reserve(whole.units.size());
  for (const auto& unit : whole.units) units.push_back(compileUnit(parts, whole, unit));
  const Division division(recipe.builder, whole, std::move(units));
  const auto groups = division.programs();
  std::vector<Submission> programs;
  for (const Group& group : groups) {
    Submission& program = programs.emplace_back(whole);
    program.units.clear();
    for (const Unit* unit : group) program.units.push_back(unit->name);
    // If it does not link, the files that do not compile are the likely cause, and their errors are shown.
    if (!division.broken().empty() && !group[0]->failure && build(recipe, program).failure) {
      program.units = program.units + division.broken();
    } else if (const Words unused = division.leftOver(groups); !unused.empty()) {
      program.notes.push_back(fact::NotNeeded{.files = unused});
    }
  }
  return programs;
}

}  // namespace kata
