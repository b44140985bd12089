import unittest

import adapter


class AdapterTest(unittest.TestCase):
    def test_the_side_is_the_number_of_rows(self) -> None:
        self.assertEqual(adapter.side([[1]]), 1)
        self.assertEqual(adapter.side([[1, 0, 0], [1, 1, 0], [0, 1, 1]]), 3)


if __name__ == "__main__":
    unittest.main()
