"""generator SIZE SEED: the input is N, which is SIZE."""
import sys

print(int(sys.argv[1]))
