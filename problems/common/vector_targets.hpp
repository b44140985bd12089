// The instruction sets for which Highway compiles a solution's kernel. Include it before Highway's headers.
//
// hwy/foreach_target.h reads the solution's file once for each set, and the best that the processor has is
// chosen when the program runs.
#pragma once

// The AVX-512 set with a vector popcount, which Highway 1.0 leaves out unless it is asked for.
#define HWY_WANT_AVX3_DL

// Each set costs compile time, and each release of Highway adds sets: so all are off but these. Arrays of
// vectors rule out the sets whose vectors have no fixed size.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_NEON | HWY_EMU128 | HWY_SCALAR))

// The file being compiled, whatever its name: with a literal name, an edited copy would run the original.
#define HWY_TARGET_INCLUDE __BASE_FILE__

// Highway refuses to dispatch when the compiler is already told to use the best set.
#if defined(__AVX512VPOPCNTDQ__) && !defined(HWY_COMPILE_ONLY_STATIC)
#define HWY_COMPILE_ONLY_STATIC
#endif
