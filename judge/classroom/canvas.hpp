// The names in a download from Canvas:
//   NAME[_LATE]_USERID_ATTACHMENTID_FILE    NAME[_LATE]_USERID_text.html    [LATE_]anon_ID_ATTACHMENTID_FILE
#pragma once

#include "judge/classroom/layouts.hpp"

namespace kata {

Claims canvasClaims(const std::vector<NamedFile>& files, const Gradebook* gradebook);

// Canvas calls a file main-1.cpp if the student has uploaded a main.cpp before.
void undoCanvasNumbering(Student& student);

}  // namespace kata
