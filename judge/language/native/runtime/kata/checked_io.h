/* Microsoft's checked input and output, for a file that calls it. startup.cpp defines these. */
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
int kataScan(FILE* stream, const char* text, const char* format, ...);
#ifdef __cplusplus
}
#endif

#define scanf_s(...) kataScan(stdin, 0, __VA_ARGS__)
#define fscanf_s(stream, ...) kataScan(stream, 0, __VA_ARGS__)
#define sscanf_s(text, ...) kataScan(0, text, __VA_ARGS__)
#define printf_s printf
#define fprintf_s fprintf
#define _countof(array) (sizeof(array) / sizeof *(array))
