"""An input is N, from 1 to 1,000,000, and a seed."""
import re
import sys

match = re.fullmatch(r"([1-9][0-9]*) [0-9]+\n", sys.stdin.read())
sys.exit(42 if match and int(match[1]) <= 1_000_000 else 43)
