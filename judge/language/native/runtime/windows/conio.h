/* A console that nobody sits at: the screen is left alone, and Enter is always pressed. Stdin is not read. */
#pragma once

static inline int getch(void) { return '\r'; }
static inline int getche(void) { return '\r'; }
static inline int kbhit(void) { return 1; }
static inline void clrscr(void) {}
static inline int _getch(void) { return '\r'; }
static inline int _getche(void) { return '\r'; }
static inline int _kbhit(void) { return 1; }
