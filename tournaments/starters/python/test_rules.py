"""Tests the rules in engine.py. Run it after you change them:  python3 -m unittest

The section numbers are those of protocol-spec.md. Add a case for each bug that you find.
"""
import unittest

import engine


def at(fen: str) -> engine.Position:
    return engine.read_position(["fen", fen])


class RulesTest(unittest.TestCase):
    def assert_move(self, before: str, letter: str, after: str) -> None:
        self.assertEqual(at(before).play(engine.LETTERS.index(letter)), at(after))

    def test_sowing(self) -> None:  # (2.3)
        self.assert_move("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "C", "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N")

    def test_a_lap_skips_its_pit(self) -> None:  # (2.3)
        self.assert_move("12-0-0-0-0-0-4-4-4-4-4-4-6-6-S", "A", "0-2-1-1-1-1-5-5-5-5-5-5-6-6-N")

    def test_south_captures_a_chain(self) -> None:  # (2.4)
        self.assert_move("4-0-0-0-0-3-4-1-2-0-0-4-15-15-S", "F", "4-0-0-0-0-0-5-0-0-0-0-4-20-15-N")

    def test_north_captures_a_chain(self) -> None:  # (2.4)
        self.assert_move("4-1-2-0-0-4-4-0-0-0-0-3-15-15-N", "f", "5-0-0-0-0-4-4-0-0-0-0-0-15-20-S")

    def test_nothing_is_captured_in_the_own_row(self) -> None:  # (2.4)
        self.assert_move("1-1-0-0-0-4-4-0-0-0-0-4-17-17-S", "A", "0-2-0-0-0-4-4-0-0-0-0-4-17-17-N")

    def test_an_empty_row_must_be_fed(self) -> None:  # (2.6)
        self.assertEqual(at("5-0-0-0-3-0-0-0-0-0-0-0-20-20-S").legal_moves(), [4])

    def test_a_move_leaves_the_old_position_as_it_is(self) -> None:
        position = at("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S")
        position.play(2)
        self.assertEqual(position, at("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"))
