"""Loading the shipped content with mods laid over it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import asdict

from game import folders
from game.catalog.faults import ContentError, suggest
from game.catalog.sentences import blanks_in, sentence_flaws
from game.catalog.shell import Cover, Interface, Language, Sentences, Theme
from game.catalog.sources import Sources
from game.catalog.strict import Flawed, Loader
from game.catalog.tree import Tree
from game.catalog.words import Words
from game.errors import UserError
from rules.core.fields import Flaw, KeyPath
from rules.core.text import FALLBACK_LANGUAGE, Text
from rules.registry import GAME_IDS, game_named


def _for_the_title(prefix: KeyPath) -> bool:
    return prefix[0] not in GAME_IDS or prefix[1:] == ("cover",)


class Catalog:
    """Checked tables and text. Raises ContentError with every fault it finds.

    With no mods a game's files wait until `tables` is asked for them, unless `whole` is set.
    """

    def __init__(
        self, mods: Sequence[Path] = (), content: Path = folders.CONTENT, whole: bool = False
    ) -> None:
        whole = whole or bool(mods)
        self._content = content
        self._tree = tree = Tree()
        self._flaws: list[Flaw] = []
        self._tables: dict[str, Any] = {}
        self.sentences: dict[str, Text] = {}
        self.sources = Sources(tree, tuple(mods))
        # Also builds states, setups and actions, checking their ids against these tables.
        self.loader = Loader(self.sources)
        # Installed mods that were left off, each with the reason.
        self.left_off: dict[Path, ContentError] = {}

        tree.add(content, lambda prefix: whole or _for_the_title(prefix))
        shipped = blanks_in(tree)
        for mod in mods:
            tree.add(mod)
        self._flaws += sentence_flaws(shipped, blanks_in(tree) if mods else shipped)
        self._flaws += _stray_sections(tree)
        self.languages: dict[str, Language] = self._build(dict[str, Language], "languages")
        self.covers: dict[str, Cover] = {game: self._build(Cover, game, "cover") for game in GAME_IDS}
        if interface := self._build(Interface, "ui"):
            self.theme: Theme = interface.theme
            self._add_sentences("ui", interface.text)
            self._flaws += _ink_flaws(interface.theme)
        for game_id in GAME_IDS if whole else ():
            self._build_game(game_id)
        self._raise_faults()

    @property
    def mod_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mod.resolve().name for mod in self.sources.mods))

    def tables(self, game_id: str) -> Any:
        if game_id not in self._tables:
            self._tree.add(self._content, lambda prefix: prefix[0] == game_id and not _for_the_title(prefix))
            self._build_game(game_id)
            self._raise_faults()
        return self._tables[game_id]

    def words(self, language: str = FALLBACK_LANGUAGE) -> Words:
        if language not in self.languages:
            raise UserError(f'There is no language "{language}"; {suggest(language, self.languages)}')
        return Words(self.sentences, language, self.languages[language])

    def _build(self, kind: object, *path: str, leaving: tuple[str, ...] = ()) -> Any:
        """Keeps the flaws and returns None, so that one run reports them all."""
        value = self._tree.get(".".join(path))
        if isinstance(value, dict):
            value = {key: part for key, part in value.items() if key not in leaving}
        try:
            return self.loader.load({} if value is None else value, kind, *path)
        except Flawed as error:
            self._flaws += error.flaws
            return None

    def _add_sentences(self, section: str, groups: Sentences) -> None:
        for group, rows in groups.items():
            self.sentences |= {f"{section}.{group}.{name}": text for name, text in rows.items()}

    def _build_game(self, game_id: str) -> None:
        game = game_named(game_id)
        self._add_sentences(game_id, self._build(Sentences, game_id, "text") or {})
        if tables := self._build(game.tables_type, game_id, leaving=("text", "cover")):
            self._flaws += [flaw.under(game_id) for flaw in game.table_flaws(tables)]
            if not self._flaws and not self._tree.faults:
                self._tables[game_id] = tables
                self.loader.supply(tables)

    def _raise_faults(self) -> None:
        faults = [*self._tree.faults, *self._tree.locate(self._flaws)]
        self._tree.faults, self._flaws = [], []
        if faults:
            raise ContentError(faults)


def _stray_sections(tree: Tree) -> Iterator[Flaw]:
    sections = ["languages", "ui", *GAME_IDS]
    for name in tree.root.keys() - sections:
        yield Flaw((name,), f"is not a part of the content; {suggest(name, sections)}")


def _ink_flaws(theme: Theme) -> Iterator[Flaw]:
    for name, colour in asdict(theme.inks).items():
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
            yield Flaw(
                ("ui", "theme", "inks", name), f'is "{colour}"; it should be a colour such as "#c8402f"'
            )


def installed_mods() -> list[Path]:
    try:
        found = sorted((folders.home() / "mods").iterdir())
    except OSError:
        return []
    return [mod for mod in found if mod.name[0] != "." and (mod.is_dir() or mod.suffix.lower() == ".toml")]


def load_for_play(requested: Sequence[Path], whole: bool = False) -> Catalog:
    """Installed mods, then requested ones. Only a broken installed one is left off and not an error."""
    installed = installed_mods()
    try:
        return Catalog([*installed, *requested], whole=whole)
    except ContentError:
        if not installed:
            raise
    sound: list[Path] = []
    left_off = {}
    for mod in installed:
        try:
            Catalog([*sound, mod])
            sound.append(mod)
        except ContentError as error:
            left_off[mod] = error
    catalog = Catalog([*sound, *requested], whole=whole)
    catalog.left_off = left_off
    return catalog
