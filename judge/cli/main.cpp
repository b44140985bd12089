#include <fcntl.h>

#include "judge/cli/command_line.hpp"
#include "judge/output/terminal.hpp"
#include "judge/support/errors.hpp"

int main(int argc, char** argv) {
  // With a standard stream closed, the next file to be opened would take its place.
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  kata::catchInterrupts();
  try {
    const int code = kata::dispatch(argv[0], {argv + 1, argv + argc});
    kata::throwIfInterrupted();
    return code;
  } catch (const kata::Interrupted& interrupt) {
    kata::showStatus("");
    return 128 + interrupt.signal;
  } catch (const kata::UsageError& error) {
    kata::warn(error.what());
    return 2;
  } catch (const std::exception& error) {
    kata::warn(std::string("judge error (JE): ") + error.what());
    return 3;
  }
}
