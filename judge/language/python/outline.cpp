#include "judge/language/python/outline.hpp"

#include "judge/language/python/compiled_runtime.hpp"
#include "judge/language/python/interpreter.hpp"

namespace kata {

Outline pythonOutline(Builder& builder, const Submission& source, const SourceFile& file) {
  const Interpreter& python = builder.tool<Interpreter>();
  const Part runtime = compiledPythonRuntime(builder);
  Job parser = python.jobFor({"-I", "-S", runtime->folder / "kata_outline.pyc", file.name, kOwnFilesList});
  parser.policy.readable.push_back(runtime->folder);
  return runParser(builder, parser, python.version(), source, file);
}

}  // namespace kata
