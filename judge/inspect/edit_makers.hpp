// Each of these adds the edits of one node to the site. docs/edits.md lists their kinds.
#pragma once

#include "judge/language/edit_site.hpp"

namespace kata {

// These make a mistake, or take one back.
void addTokenEdits(EditSite& site);
void addExpressionEdits(EditSite& site, const Node& expression);
void addConditionEdits(EditSite& site, const Node& condition);
void addStatementEdits(EditSite& site, const Node& statement);

// These only take one back.
void addOperatorRepairs(EditSite& site, const Node& expression);
void addValueRepairs(EditSite& site, const Node& expression);
void addLargerNumbers(EditSite& site, const Token& token);
void addMissingConditions(EditSite& site, const Node& statement);
void addMissingStatements(EditSite& site, const Node& statement);
void addFlowRepairs(EditSite& site, const Node& statement);
void addFurtherMoves(EditSite& site, const Node& statement);

// The statement with its two ends exchanged: beside it, and in its place.
void addMirrors(EditSite& site, const Node& statement);
// A variable that nothing reads was probably meant to stand somewhere. Then this is well above 1.
double needOf(const EditSite& site, const Declaration& variable);
// Statements that may take this one back, the likeliest first. They have no semicolon.
Words undoingsOf(const EditSite& site, const Node& statement);

}  // namespace kata
