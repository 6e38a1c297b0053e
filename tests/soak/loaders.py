"""Spoiled content and stored files. One that is refused is named; one that is taken can be played."""

import shutil
import tomllib
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import tomli_w

from game import folders
from game.catalog.loading import Catalog
from game.errors import UserError
from game.storage import replays
from game.storage.documents import StorageError
from game.storage.match import Match
from game.storage.records import Record
from game.storage.saves import SaveFile, peek
from rules.core.formula import FormulaError
from rules.registry import GAME_IDS, game_named
from tests.soak import corpus, stored
from tests.soak.damage import spoil_bytes, spoil_table
from tests.soak.monkey import Monkey
from tests.soak.parsers import judge
from tests.soak.parts import Job
from tests.soak.rig import Rig
from tests.soak.subjects import modded
from tests.soak.tally import Tally

_ACTIONS, _INPUTS = 25, 5
_table_in = cache(lambda file: tomllib.loads(file.read_text(encoding="utf-8")))


def _spoil(source, target, random, trace):
    if random.random() < 0.25:
        spoilt = spoil_bytes(source.read_bytes(), random)
    else:
        spoilt = tomli_w.dumps(spoil_table(_table_in(source), random)).encode()
        good = set(tomli_w.dumps(_table_in(source)).encode().split(b"\n"))
        trace([line[:200] for line in spoilt.split(b"\n") if line not in good][:5])
    trace(source)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(spoilt)
    return spoilt


def _play_on(match, random):
    for _ in range(_ACTIONS):
        if match.outcome:
            return
        legal = match.actions()
        assert legal, "no action is offered"
        match.observe()
        kind = random.choice([*dict.fromkeys(action.kind for action in legal)])
        match.act(random.choice([action for action in legal if action.kind == kind]))


def _content(folder, random, trace):
    files = [file for file in sorted(folders.CONTENT.rglob("*.toml")) if "text" not in file.name]
    source = random.choice(files if random.random() < 0.9 else sorted(folders.CONTENT.rglob("text*.toml")))
    name = source.relative_to(folders.CONTENT)
    _spoil(source, folder / name, random, trace)
    try:
        catalog = Catalog([folder])
    except UserError as error:
        assert all(".toml:" in line for line in str(error).split("\n")), f"no file is named: {error}"
        return str(error)
    try:
        if name.parts[0] in GAME_IDS:
            game = game_named(name.parts[0])
            _play_on(Match.start(game, catalog, game.setup_type(), 1), random)
    except FormulaError as error:
        return catalog.blame(error)
    return None


def _save(folder, random, trace):
    source, catalog = random.choice(corpus.saves()), modded()
    file, game = folder / "save.toml", game_named(_table_in(source)["header"]["game"])
    spoilt = _spoil(source, file, random, trace)
    try:
        peek(file, catalog)
        _play_on(Match(game, SaveFile(file, game, catalog, print).load()), random)
    except StorageError as error:
        assert file.read_bytes() == spoilt, "the file was changed"
        assert file.name in catalog.words()(error.reason)
        return str(error)
    except FormulaError as error:
        return str(error)
    return None


def _on_the_screens(file, job):
    """A save that the loader takes must also be fit to draw and to touch."""
    game_id = peek(file, modded()).game
    with Rig(Random(job.seed), blind=True) as rig:
        (rig.home / "saves").mkdir()
        shutil.copyfile(file, rig.home / f"saves/{game_id}.toml")
        rig.open((1280, 800))
        rig.app.resume(game_id)
        monkey = Monkey(Job(game_id, job.seed, 0, Tally(), job.tracing), rig)
        for _ in range(_INPUTS):
            monkey.input("tap", onward=True)


def _replay(file, game):
    try:
        replays.load(file, game, modded())
    except (StorageError, replays.Misfit) as error:
        return modded().words()(error.reason)
    return None


def _record(folder, random, trace):
    documents = [entry for home in corpus.homes() for entry in stored.files_in(home)]
    source, kind = random.choice([entry for entry in documents if entry[1] in stored.DOCUMENTS])
    file, catalog, notices = folder / source.name, modded(), []
    spoilt = _spoil(source, file, random, trace)
    shutil.copyfile(source, folder / f"{source.name}.previous")
    good = stored.open_whole(source, kind, catalog)
    if isinstance(good, replays.Replay):
        return _replay(file, game_named(good.game))
    record = Record(file, good, catalog.loader, notices.append)
    if not notices:
        return None
    assert (folder / f"{source.name}.aside-1").read_bytes() == spoilt
    assert file.read_bytes() == source.read_bytes()
    assert record.value == good
    return catalog.words()(notices[0])


LOADERS = {"content": _content, "save": _save, "record": _record}


def run(job):
    modded()
    with TemporaryDirectory(prefix="soak-") as folder:
        taken = judge(job, partial(LOADERS[job.subject], Path(folder)))
        if taken and job.subject == "save":
            _on_the_screens(Path(folder, "save.toml"), job)
