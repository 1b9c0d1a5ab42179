"""Giving each needy arrow a partner of its own."""

from game.arrooow.rules.why_lost.pairing_off import Group, can_pair_off, short_groups

A, B, C, X, Y = (1 << bit for bit in range(5))


def test_an_arrow_moves_to_make_room_for_another():
    assert can_pair_off({A: X | Y, B: X})


def test_three_arrows_with_two_partners_are_a_short_group():
    assert short_groups({A: X | Y, B: X, C: Y}) == [Group(A | B | C, X | Y)]


def test_a_short_group_has_only_one_arrow_too_many():
    assert short_groups({A: X, B: X, C: X}) == [Group(A | B, X)]
