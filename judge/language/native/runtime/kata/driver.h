/* What a derived entry point, in C or C++, may ask of driver.cpp. It includes nothing, so as to claim no
 * names. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Names for the types, out of reach of a submission's macros. */
typedef int KataInt;
typedef long long KataLong;
typedef unsigned long long KataUlong;
typedef double KataDouble;
typedef float KataFloat;
/* By their size in bytes. */
typedef signed char KataSigned1;
typedef short KataSigned2;
typedef int KataSigned4;
typedef long long KataSigned8;
typedef unsigned char KataUnsigned1;
typedef unsigned short KataUnsigned2;
typedef unsigned KataUnsigned4;
typedef unsigned long long KataUnsigned8;

/* Derived from the signature: reads the arguments, calls the function, and puts its result. */
void kataEntry(void);

/* Any integer, a bool, or an array's length. */
KataLong kataReadWhole(void);
double kataReadDouble(void);
/* With a NUL after it. It may be freed. */
char* kataReadString(KataLong* length);
/* Zeroed. It may be freed. */
void* kataAllocate(KataLong count, KataLong size);

/* The function will get a pointer to this much. A replay shows no more of it. */
void kataLend(const void* start, KataLong bytes);

void kataOpen(void);
void kataClose(void);
void kataPutBool(int value);
void kataPutSigned(KataLong value);
void kataPutUnsigned(KataUlong value);
void kataPutDouble(double value);
/* A length under 0 stands for up to the NUL. */
void kataPutString(const char* text, KataLong length);
/* The function has broken C's convention for results. */
__attribute__((noreturn)) void kataMisfit(const char* what, KataLong value);

#ifdef __cplusplus
}
#endif
