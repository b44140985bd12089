"""Parses C or C++ with libclang. BINDING is the folder that holds libclang's Python binding.

kata_outline.py BINDING precompile HEADER PRODUCT ARGUMENT...   saves a precompiled header, and prints what it read
kata_outline.py BINDING outline FILE LIST ARGUMENT...           prints the outline; LIST names the user's own files
"""
import os
import sys

sys.path[:0] = [os.path.dirname(__file__), sys.argv[1]]
sys.setrecursionlimit(20000)


def main() -> None:
    from kata_outline_clang import Parsed
    from kata_outline_record import record_of

    task, name, other, *arguments = sys.argv[2:]
    if task == "precompile":
        parsed = Parsed(name, arguments)
        # Other errors are usual where the library is newer than libclang, and spoil only a part of it.
        for _, message in parsed.errors():
            if message.endswith("file not found"):
                sys.exit(message)
        parsed.unit.save(other)
        lines = parsed.included_files()
    else:
        with open(other, "rb") as listing:
            own_files = {os.fsdecode(own) for own in listing.read().split(b"\0") if own}
        lines = record_of(name, arguments, own_files)
    sys.stdout.buffer.write("".join(line + "\n" for line in lines).encode(errors="surrogateescape"))
    sys.stdout.flush()
    os._exit(0)  # Freeing the parser's memory only takes time.


main()
