/* What the recorded copy of a C or C++ file may ask of recorder.cpp. instrument.cpp writes the macros into
 * that copy. They expand among the submission's own macros, so they name no built-in type. */
#pragma once

#include "driver.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned long KataSize;
typedef void KataNothing;
/* Writes the value that lies at this address. */
typedef void (*KataWriter)(const void* address, KataSize bytes);

extern KataInt kataIsRecording;

/* Returns how many calls are now open, or 0 for a call that is not recorded. */
KataInt kataEnter(const char* file, const char* function, const char* parameters);
void kataLeave(const KataInt* call);

/* Between these two, a step names the variables in scope. The last step of a call is written as that ends. */
KataInt kataBeginStep(KataInt call, KataInt line);
void kataEndStep(KataInt isLast);
void kataSeeWritten(const char* name, const void* address, KataSize bytes, KataInt isArray,
                    KataWriter writer);
/* The last three are the sizes of the layout's varying arrays. */
void kataSeeLaidOut(const char* name, const void* address, const char* layout, KataSize first,
                    KataSize second, KataSize third);

void kataResultWritten(KataInt call, const void* address, KataWriter writer);
void kataResultLaidOut(KataInt call, const void* address, const char* layout);

/* For writers. A scalar's kind is the first letter of int, unsigned, real, bool or char. */
void kataWriteWord(const char* word);
void kataWriteScalar(const void* address, KataSize bytes, char kind);
void kataWriteText(const char* text, KataSize length);
void kataWriteCharArray(const char* text, KataSize length);
void kataWritePointer(const void* target, KataSize itemBytes, KataInt isToStruct, KataWriter writer);
void kataWriteCharPointer(const char* target);
/* `signature` is that of a template, and so names the object's type. */
void kataWriteOpaque(const char* signature, KataInt isEmpty);
/* A built-in array. If `cellBytes` is not 0, its items are arrays of such cells, and `writer` writes a cell.
 */
void kataWriteArray(const void* first, KataSize count, KataSize itemBytes, KataSize cellBytes,
                    KataWriter writer);
/* If the first returns 0, the container is too deep, and the others must not be called. */
KataInt kataOpenItems(const char* kind);
KataInt kataWantsItem(void);
void kataCloseItems(KataSize size);

#ifdef __cplusplus
}
#endif

/* The address of such a variable could not be taken. */
#define register

#define KATA_NAME_VARIABLES(line, isLast, ...) \
  (kataIsRecording && kataBeginStep(kataCall, line) ? (__VA_ARGS__ kataEndStep(isLast)) : (KataNothing)0)
#define KATA_STEP(line, ...) KATA_NAME_VARIABLES(line, 0, __VA_ARGS__)
#define KATA_LAST_STEP(line, ...) KATA_NAME_VARIABLES(line, 1, __VA_ARGS__)
#define KATA_SEE_SIZED(name, layout, ...) \
  kataSeeLaidOut(#name, (const KataNothing*)&name, layout, __VA_ARGS__),

#ifdef __cplusplus
#include "recorder.hpp"
#else
#define KATA_CALL(...) __attribute__((cleanup(kataLeave))) const KataInt kataCall = kataEnter(__VA_ARGS__);
#define KATA_SEE(name, layout) KATA_SEE_SIZED(name, layout, 0, 0, 0)
#define KATA_SEE_ITEMS(name, layout) KATA_SEE_SIZED(name, layout, sizeof name, 0, 0)
#define KATA_FIELDS(...)
/* Before `return name;`. */
#define KATA_RESULT(name, layout) kataResultLaidOut(kataCall, (const KataNothing*)&name, layout)
/* Around a returned expression of a known type; and before one whose type cannot be spelled. */
#define KATA_RESULT_OF(...) ({ __typeof__(__VA_ARGS__) kataValue =
#define KATA_RESULT_END(layout)   \
  ;                               \
  KATA_RESULT(kataValue, layout); \
  kataValue;                      \
  })
#define KATA_ANY_RESULT
#endif
