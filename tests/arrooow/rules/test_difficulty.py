from game.arrooow.rules.difficulty import difficulty_of


def test_a_win_chance_on_a_boundary_is_in_the_easier_band():
    bands = [difficulty_of(chance) for chance in (0.2, 0.1999, 0.02, 0.001, 0.00001, 0.0000099, 0)]
    assert bands == ["easy", "medium", "medium", "hard", "expert", "inhuman", None]
