// What `kata mutate` prints.
#pragma once

#include "judge/author/mutate.hpp"
#include "judge/output/message.hpp"

namespace kata {

// Of one program. With `annotates`, for a GitHub workflow.
std::string mutationText(const Mutation& mutation, int level, bool listsSurvivors, bool annotates);
// After the last program. `files` are those that the user named, and `savedIn` is the folder of --save.
std::string mutationClosing(const std::vector<Mutation>& all, Invocation invocation, const Words& files,
                            const std::string& savedIn);
std::string mutationJson(const std::vector<Mutation>& all, int level);

}  // namespace kata
