"""Brings each language's catalogue up to date with the code and the stages, and compiles it.

python -m tools.translate

A new sentence is added with no translation, and one that is no longer used is dropped.
"""

import io
from contextlib import redirect_stderr
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from game.arrooow.rules.stages import beyond_reason, stages
from game.base.bundled import LOCALE
from game.base.words import LANGUAGES
from game.ten.rules.dealing.stages import stages as hand_stages

_GAME = Path(__file__).parent.parent / "game"

Id = str | tuple[str, ...]  # a sentence, or its singular and its plural


def sentences() -> list[Id]:
    found: list[Id] = []
    for path in sorted(_GAME.rglob("*.py")):
        with redirect_stderr(io.StringIO()):  # Babel warns of an f-string even as a placeholder's value
            calls = extract.extract_from_file(
                "python", path, {"tr": (1,), "phrase": (1,), "trn": (1, 2), "shortcut": (2,)}
            )
        found += (sentence for _, sentence, _, _ in calls)
    for each in stages(), beyond_reason(), hand_stages():
        found += (words for stage in each for words in (stage.chapter, stage.name, stage.prompt, stage.tip))
    return list(dict.fromkeys(filter(None, found)))


def source_of(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "arrooow.po"


def read(language: str) -> Catalog:
    with source_of(language).open("rb") as file:
        return pofile.read_po(file, language)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def update(language: str) -> int:
    """Returns how many sentences have no translation."""
    path = source_of(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue = read(language) if path.exists() else Catalog(language, project="Arrooow", fuzzy=False)
    known = {message.id: message.string for message in catalogue if message.id}
    for old in known:
        catalogue.delete(old)
    for sentence in sentences():
        catalogue.add(sentence, known.get(sentence, "" if isinstance(sentence, str) else ("",) * catalogue.num_plurals))
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0)
    path.with_suffix(".mo").write_bytes(compiled(read(language)))
    return sum(not "".join(message.string or "") for message in catalogue)


def main() -> None:
    for language in LANGUAGES.keys() - {"en"}:
        print(f"{source_of(language)}: {update(language)} sentences to translate")


if __name__ == "__main__":
    main()
