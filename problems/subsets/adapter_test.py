import unittest

import adapter


class AdapterTest(unittest.TestCase):
    def test_the_length_counts_the_numbers(self) -> None:
        self.assertEqual(adapter.length([]), 0)
        self.assertEqual(adapter.length([5, -2, 0]), 3)


if __name__ == "__main__":
    unittest.main()
