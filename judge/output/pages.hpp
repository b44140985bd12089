// What the commands other than `submit` print.
#pragma once

#include "judge/inspect/doctor.hpp"
#include "judge/output/message.hpp"

namespace kata {

std::string limitsOf(const Problem& problem);
std::string listClosing(const Invocation& first);
std::string statementText(const Problem& problem);
// With the commands that lead on.
std::string statementPage(const Problem& problem, const Invocation& invocation);
// From 1.
std::string hintText(const Problem& problem, std::size_t number);
std::string hintPage(const Problem& problem, std::size_t number, const Invocation& invocation);
std::string createdLine(const std::string& file, const Invocation& invocation);
std::string editorFilesLine(const Words& files);
std::string ownEditorSettingsLine(const std::string& file);
std::string createdProblemPage(const fs::path& root, const std::vector<SourceFile>& files,
                               const Invocation& invocation);
std::string watchingLine(const std::string& file, int level, bool hasKeys);
// For stderr, when `kata run` or `kata coverage` meets a failure.
std::string failureText(const Assessment& failure, const Findings& remarks);

std::string wroteLine(const fs::path& page);
// All that was noted as it was loaded, in full.
std::string notesText(const Submission& work);

std::string machinePage(const Cache& cache, const std::vector<fs::path>& roots);
std::string checkupPage(const Language& language, const Checkup& checkup);

}  // namespace kata
