// A language's part in making edits, and in building many edited copies at once. See docs/edits.md.
#pragma once

#include "judge/language/language.hpp"
#include "judge/model/edit.hpp"

namespace kata {

// How the language writes what an edit puts in.
struct EditSyntax {
  std::map<Operator, std::string> operators;  // Those that are spelled otherwise than in arithmetic.
  std::string negation;                       // Stands before a condition in brackets.
  std::string truth;
  std::string emptyStatement;
  std::string statementEnd;
  std::vector<std::pair<std::string, std::string>> opposites;  // Of the library's names and the keywords.
  Words symmetricCalls;                                        // The order of their arguments is no matter.
  Words countingCalls{};                                       // They give a whole number.
  // By a library's function, the call that takes it back. {0} is the object, and {1} the arguments.
  std::map<std::string, std::string> undoingCalls;

  std::string falsehood;
  std::string guarded;    // Runs the statement {1} if {0} holds.
  std::string declares;   // The variable {0}, with the value {1}.
  std::string otherwise;  // Stands for `else if`.
  // In these, {0} is a container, and {1} an item.
  std::string holds{};
  std::string lacks{};
  std::string addsToSet{};
  std::string removesFromSet{};
  std::string dropsLast{};
  std::string dropsCell{};  // Here {0} is the cell.
  std::string sorts{};
  Words lookups{};  // The methods that look for an item.
  Words sizeCalls{};
  bool hasReferences = false;
};

// Of a program that the judge has built. Only the file in which it starts is edited.
struct Original {
  const Build& build;
  const Outline& outline;

  const std::string& text() const { return build.source.start().text; }
};

// A program for each edit; none for an edit that does not compile.
using Copies = std::vector<std::optional<Program>>;

class EditSite;

// With this in its environment, a copy sets up the globals of its build, and then ends.
inline constexpr const char* kIdleSetting = "KATA_IDLE=1";

class Editing {
 public:
  virtual ~Editing() = default;

  virtual const EditSyntax& syntax() const = 0;
  // Those that depend on its library or its types.
  virtual Edits ownEdits(const Original& original) const = 0;
  // The same, of those that only take a mistake back.
  virtual void addOwnRepairs(EditSite& site, const Node& node) const = 0;
  // What the judge never runs, such as an author's own trial. No edit is made there.
  virtual std::vector<Span> unusedParts(const Original& original) const = 0;
  // Whether a build of the flavour Quick runs more slowly than the judge's own.
  virtual bool hasOptimiser() const = 0;
  // In one build. The first edit changes nothing. Empty if these copies cannot share a build.
  virtual Copies buildCopies(const Recipe& recipe, const Original& original, const Edits& edits) const = 0;
};

}  // namespace kata
