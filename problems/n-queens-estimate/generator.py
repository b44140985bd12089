"""generator SIZE SEED: the input is N and the seed."""
import sys

print(int(sys.argv[1]), int(sys.argv[2]))
