// GitHub Actions obeys a line of its log that begins with "::", or that holds "##[" anywhere. Text that a
// user wrote must never make such a line.
#pragma once

#include <string>
#include <string_view>

namespace kata {

// With a blank inside each such mark. Other text, such as std::vector, stays as it is.
std::string withoutCommands(std::string_view text);

// Decides from --format and $GITHUB_ACTIONS which streams may end in such a log.
void guardWorkflowLog(const std::string& format);
// `text` as it may be written to stdout or stderr.
std::string forWorkflowLog(int stream, std::string_view text);

}  // namespace kata
