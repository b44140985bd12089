"""kata_prepare.py survey|check FILE...: checks the syntax of these files below source/, and prints the first error."""
import os
import sys


def prepare(name: str) -> None:
    with open("source/" + name, "r+b") as file:
        data = file.read()
        # Python refuses bytes that are not UTF-8, even in a comment, unless the file declares its encoding.
        if not any(b"coding" in line and line.lstrip().startswith(b"#") for line in data.split(b"\n", 2)[:2]):
            data = data.decode(errors="replace").encode()
            file.seek(0)
            file.write(data)
    compile(data, name, "exec", dont_inherit=True)


for name in sys.argv[2:]:
    try:
        prepare(name)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        print(f'  File "{name}", line {getattr(error, "lineno", None) or 1}')
        print(f'{type(error).__name__}: {getattr(error, "msg", error)}')
        sys.exit(1)
if sys.argv[1] == "survey":
    sys.path.insert(0, os.path.dirname(__file__))
    import kata_functions

    kata_functions.survey(sys.argv[2])
