"""Runs the checker as the judge does, but inside this process, where its lines can be counted."""
import io
import runpy
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

CHECKER = Path(__file__).with_name("checker.py")
ACCEPTED = (42, "")
REJECTED = 43
TOUR = "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]"


def check(arguments: str, output: str) -> "tuple[object, str]":
    """The checker's exit code and message."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "input").write_text(arguments)
        command = [str(CHECKER), folder + "/input", folder + "/answer", folder]
        stdin = io.TextIOWrapper(io.BytesIO(output.encode()))
        sys.modules.pop("faults", None)  # It reads the input when it is imported.
        try:
            with mock.patch("sys.argv", command), mock.patch("sys.stdin", stdin):
                runpy.run_path(str(CHECKER), run_name="__main__")
        except SystemExit as end:
            return end.code, Path(folder, "judgemessage.txt").read_text()
    raise AssertionError("the checker gave no exit code")


class CheckerTest(unittest.TestCase):
    def assert_rejected(self, arguments: str, output: str, reason: str) -> None:
        code, message = check(arguments, output)
        self.assertEqual(code, REJECTED)
        self.assertIn(reason, message)

    def test_any_tour_is_accepted(self) -> None:
        self.assertEqual(check("1 1 0 0", "[[0]]"), ACCEPTED)
        self.assertEqual(check("3 4 0 0", TOUR), ACCEPTED)
        self.assertEqual(check("3 4 0 0", "[[0,3,6,9],[7,10,1,4],[2,5,8,11]]"), ACCEPTED)

    def test_what_is_not_a_board_is_rejected(self) -> None:
        for output in ["", "no tour", "[]", "7", "[[0,3,6,9]]", TOUR.replace("11", "true"), "[" * 100000]:
            with self.subTest(output=output[:40]):
                self.assert_rejected("3 4 0 0", output, "3 rows of 4 whole numbers")

    def test_the_tour_starts_on_the_given_square(self) -> None:
        self.assert_rejected("3 4 1 0", TOUR, "must start with 0 in row 1, column 0, but that holds 11")

    def test_a_missing_number_is_named(self) -> None:
        self.assert_rejected("3 4 0 0", TOUR.replace("11", "-1"), "no square holds 11")

    def test_a_repeated_number_is_named(self) -> None:
        self.assert_rejected("3 4 0 0", TOUR.replace("11", "1"), "1 stands in row 1, column 0, and again in row 1")

    def test_a_wrong_jump_is_named(self) -> None:
        self.assert_rejected("1 2 0 0", "[[0,1]]", "to 1 in row 0, column 1 is not a knight's jump")


if __name__ == "__main__":
    unittest.main()
