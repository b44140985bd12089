// The files that tell clangd what the judge puts in front of a C or C++ file.
#include "judge/language/native/native.hpp"

namespace kata {

std::vector<SourceFile> NativeLanguage::editorFiles() const {
  return {
      {".kata-prelude.h",
       "// What the judge puts in front of a file, for an editor. .clangd names this.\n#ifdef __cplusplus\n"
       "#include <bits/stdc++.h>\nusing namespace std;\n#else\n" +
           runtimeFiles("native/runtime/kata/prelude.h").at(0).text + "#endif\n"},
      {".clangd", R"(# Written by `kata new`, so that an editor sees these files as the judge does.
If:
  PathMatch: '[^/]*\.(cpp|cc|cxx)'
CompileFlags:
  Add: [-std=gnu++20, -DONLINE_JUDGE, -include, .kata-prelude.h]
---
If:
  PathMatch: '[^/]*\.c'
CompileFlags:
  Add: [-std=gnu17, -DONLINE_JUDGE, -include, .kata-prelude.h]
)"}};
}

}  // namespace kata
