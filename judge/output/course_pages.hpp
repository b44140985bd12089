// What a learner reads about the course: the list, the next step, a lesson, their attempts.
#pragma once

#include "judge/output/message.hpp"

namespace kata {

// In the order given. `format` is text or json.
std::string listPage(const std::vector<Problem>& problems, const Progress& progress,
                     const std::string& format);
// With the commands that begin it.
std::string stepText(const std::optional<Step>& step, Invocation invocation);
// Under --watch, after the new kata's statement.
std::string nextKataLine(const Step& step, bool isNewFile);
// What it asks.
std::string levelLine(const Problem& problem, int level);
std::string standingPage(const std::vector<Problem>& outline, const Progress& progress,
                         const Invocation& invocation);
std::string lessonText(const Problem& problem, int level);
// With the commands that lead on.
std::string lessonPage(const Problem& problem, int level, const Invocation& invocation);
// Of the levels up to `level`.
std::string solutionsPage(const Problem& problem, int level, const Invocation& invocation);
std::string historyPage(const std::vector<const Try*>& tries, const Invocation& invocation,
                        const std::string& format);
std::string restoredLine(const Words& files);

}  // namespace kata
