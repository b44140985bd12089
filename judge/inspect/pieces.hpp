// A rough reading of a program's text, without a parser. It only ever words a hint after a verdict.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// Roughly a statement: what stands between semicolons, braces and line ends, outside brackets.
struct Piece {
  std::string text;
  int line;
  int level;  // How deep it is nested: by braces, or else by its indentation.
};

std::vector<Piece> piecesOf(const Language& language, const SourceFile& file,
                            const FunctionProfile& function);

// The name that ends at `end`, or before the subscripts that do.
std::string nameBefore(std::string_view text, std::size_t end);

// The containers that a piece changes in place.
Words changedBy(const std::string& text);

// Whether any of its files holds one of `parts`.
bool holdsText(const Submission& source, std::initializer_list<std::string_view> parts);
bool usesQueue(const Submission& source);

// Of one line.
bool seemsToPrint(std::string_view line);
bool seemsToGrow(std::string_view line);
bool onlyClosesBlock(std::string_view line);

}  // namespace kata
