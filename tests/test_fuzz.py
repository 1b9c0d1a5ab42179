from tests.arrooow.samples import amount
from tools import fuzz


def test_the_readers_give_a_result_or_their_own_error(tmp_path):
    outcomes = fuzz.run(tmp_path, cases=amount(800, 20_000), seed=1)
    assert all(outcomes[f"{reader} {end}"] for reader in ("text", "file", "cards") for end in ("read", "refused"))
