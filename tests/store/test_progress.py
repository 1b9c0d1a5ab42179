from game.store import settings

SCORE = settings.record("score")


def test_an_entry_that_makes_no_sense_is_set_aside_and_the_rest_of_its_kind_are_kept(progress):
    progress[SCORE.of("Monday")] = 3
    progress.file.write(SCORE.of("Tuesday").name, '"many"')
    progress.file.write(SCORE.of("Wednesday").name, "{")
    assert progress.each(SCORE) == {"Monday": 3}
    aside = [text for name, text in progress.file.entries.items() if name.startswith("set aside")]
    assert aside == ['"many"', "{"]
    assert len(progress.file.notices) == 1
