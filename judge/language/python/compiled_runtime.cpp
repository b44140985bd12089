#include "judge/language/python/compiled_runtime.hpp"

#include "judge/language/python/interpreter.hpp"
#include "judge/language/tool.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Part pythonRuntimeSource(Builder& builder) { return builder.folderOf(runtimeFiles("python/runtime/")); }

std::string compiledPythonRuntimeKey(Builder& builder) {
  static const std::string modules = cacheKey({}, runtimeFiles("python/runtime/"));
  const Interpreter& python = builder.tool<Interpreter>();
  return cacheKey({python.executable(), python.version(), modules}, {});
}

Part compiledPythonRuntime(Builder& builder) {
  const Interpreter& python = builder.tool<Interpreter>();
  const std::string key = compiledPythonRuntimeKey(builder);
  return builder.shared(key, [&] {
    const std::vector<SourceFile> modules = runtimeFiles("python/runtime/");
    Scratch workspace;
    writeFiles(workspace.path(), modules);
    const Job job = python.jobFor(Words{"-I", "-S", "kata_compile.py"} + namesOf(modules));
    const ToolResult result = runTool(job, workspace.path());
    if (!result.succeeded)
      throw JudgeError("Python could not compile the judge's modules: " +
                       shortened(trim(result.errors), 600));
    Words compiled;
    for (const SourceFile& module : modules) compiled.push_back(module.name + "c");
    return builder.cache.store(key, std::move(workspace), compiled);
  });
}

}  // namespace kata
