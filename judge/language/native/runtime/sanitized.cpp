// Linked into a sanitized build, to set up the sanitizers and add to their reports.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>

namespace {

// Memory starts out filled with a pattern. The linker sends each load here on its way to AddressSanitizer,
// and one that finds the pattern is reported by its place in the code.
void noteIfUnset(const void* address, void* code) {
  static std::array<void*, 40> reported;
  static std::size_t count = 0;
  std::uint32_t value = 0;
  std::memcpy(&value, address, sizeof value);
  // GCC's pattern, and Clang's.
  if ((value != 0xFEFEFEFE && value != 0xAAAAAAAA) || count == reported.size()) return;
  if (std::find(reported.begin(), reported.end(), code) != reported.end()) return;
  reported[count++] = code;
  std::fprintf(stderr, "\nkata-unset %p\n", static_cast<void*>(static_cast<char*>(code) - 1));
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void __sanitizer_print_stack_trace();
void __real___asan_load4(const void* address);
void __real___asan_load8(const void* address);

void __wrap___asan_load4(const void* address) {
  __real___asan_load4(address);
  noteIfUnset(address, __builtin_return_address(0));
}

void __wrap___asan_load8(const void* address) {
  __real___asan_load8(address);
  noteIfUnset(address, __builtin_return_address(0));
}

// Sanitizers read their environment through /proc, which the sandbox hides.
[[gnu::visibility("default")]] const char* __asan_default_options() {
  return "detect_leaks=0:handle_abort=1:handle_sigill=1:disable_coredump=0:symbolize=0:color=never:"
         "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_container_overflow=0:"
         "malloc_fill_byte=254:max_malloc_fill_size=16777216";
}

[[gnu::visibility("default")]] const char* __ubsan_default_options() { return "symbolize=0:color=never"; }

// From GCC 14, the checker of undefined behaviour cannot print a stack trace of its own without /proc.
// AddressSanitizer can.
[[gnu::visibility("default")]] void __ubsan_on_report() {
  std::fputs("\n", stderr);
  __sanitizer_print_stack_trace();
}
}
// NOLINTEND(bugprone-reserved-identifier)
