"""kata_compile.py FILE...: compiles each of the judge's own modules to a .pyc file beside it."""
import marshal
import sys
from importlib._bootstrap_external import MAGIC_NUMBER  # importlib.util is slow to import.

NO_SOURCE_STAMP = bytes(12)

for name in sys.argv[1:]:
    with open(name, "rb") as source, open(name + "c", "wb") as compiled:
        compiled.write(MAGIC_NUMBER + NO_SOURCE_STAMP + marshal.dumps(compile(source.read(), name, "exec")))
