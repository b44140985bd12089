import unittest

import adapter

BOARD = [list("1..4"), list(".4.."), list("2..."), list("...1")]
NUMBERS = [[1, 0, 0, 4], [0, 4, 0, 0], [2, 0, 0, 0], [0, 0, 0, 1]]


class AdapterTest(unittest.TestCase):
    def test_a_blank_is_zero(self) -> None:
        self.assertEqual(adapter.asNumbers(BOARD), NUMBERS)
        self.assertEqual(adapter.asSymbols(BOARD, NUMBERS), BOARD)

    def test_letters_follow_nine(self) -> None:
        board = [list("123456789ABCDEFG")] * 16
        numbers = [list(range(1, 17))] * 16
        self.assertEqual(adapter.asNumbers(board), numbers)
        self.assertEqual(adapter.asSymbols(board, numbers), board)

    def test_a_number_that_does_not_fit_the_board_is_refused(self) -> None:
        for number in [-1, 5, 17]:
            with self.subTest(number=number), self.assertRaisesRegex(ValueError, f"holds {number},"):
                adapter.asSymbols(BOARD, [[1, 2, 3, number]])


if __name__ == "__main__":
    unittest.main()
