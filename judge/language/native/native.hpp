// What C and C++ have in common: they differ only in how a file becomes an object.
#pragma once

#include "judge/language/definition.hpp"
#include "judge/language/language.hpp"
#include "judge/language/native/copies.hpp"

namespace kata {

class Compilation;
struct Attempt;

class NativeLanguage : public Language {
 public:
  NativeLanguage(const std::string& itsId, std::string itsName, Words itsExtensions);

  virtual Attempt compile(Compilation& compilation) const = 0;
  // Counting from 0, the ways to try for the copies of the compilation's file. Nothing after the last.
  virtual std::optional<CopyDialect> copyDialect(Compilation& compilation, Binding binding,
                                                 int attempt) const = 0;
  virtual std::optional<Finding> nearestMiss(const std::vector<Definition>& definitions,
                                             const std::vector<Form>& forms) const = 0;
  // C and C++ link together and share their findings, so one of them answers for both.
  bool answersForBoth() const { return this == &defaultLanguage(); }

  Sentences sentences() const override;
  Words references(const Recipe& recipe, const Submission& source) const override;
  std::string identity(Builder& builder) const override;
  Finding whatToWrite(const Recipe& recipe) const override;
  Findings adviseOnForm(const Recipe& recipe, const Build& build) const override;
  std::optional<std::string> missingLibrary(const Finding& cause) const override;
  bool suitsHandWrittenDriver() const override { return true; }
  std::vector<SourceFile> editorFiles() const override;
  std::vector<Submission> programsIn(const Recipe& recipe, const Submission& project) const override;
  Build build(const Recipe& recipe, const Submission& source) const override;
  CrashReport crashReport(const Submission& source, std::string_view errors) const override;
  Findings faultsIn(const Recipe& recipe, const Build& build, std::string_view report,
                    bool endedWell) const override;
  Outline outline(Builder& builder, const Harness& harness, const Submission& source,
                  const SourceFile& file) const override;
  Profile profileOf(const Recipe& recipe, const Build& build) const override;
  DebugSession debugSession(const Recipe& recipe, const Build& judged,
                            const DebugRequest& request) const override;
  std::vector<ToolReport> tools(Builder& builder) const override;

 private:
  Build buildAsGiven(const Recipe& recipe, const Submission& source) const;
  Build buildRecorded(const Recipe& recipe, const Submission& source) const;
};

}  // namespace kata
