"""Make the pictures for Steam's store page: python -m shipping.store [--lang L] [--no-screenshots]."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game.catalog.loading import Catalog
from shipping import DIST, capsules
from shipping.steam import SETTINGS, read_settings


def photograph(
    game_id: str, screens: Sequence[str], language: str, size: tuple[int, int], into: Path
) -> None:
    """Keeps some screens of a game's smoke playthrough."""
    with TemporaryDirectory() as shots:
        smoke = ["smoke", game_id, "--lang", language, "--size", "{}x{}".format(*size), "--shots", shots]
        if subprocess.run([sys.executable, "-m", "game", *smoke], check=False).returncode:
            sys.exit(f"The smoke playthrough of {game_id} failed.")
        for screen in screens:
            if not (shot := Path(shots, f"{game_id}-{screen}.png")).is_file():
                sys.exit(f'The playthrough of {game_id} has no screen "{screen}".')
            shutil.copy(shot, into)


def _screenshots(language: str, into: Path) -> None:
    into.mkdir(exist_ok=True)
    for game_id, screens in read_settings(SETTINGS).screenshots.items():
        photograph(game_id, screens, language, (1920, 1080), into)


def main() -> None:
    catalog = Catalog()
    parser = argparse.ArgumentParser(prog="nox -s store --", description="Make the store's pictures.")
    parser.add_argument("--lang", choices=catalog.languages, help="default: every language")
    parser.add_argument("--no-screenshots", action="store_true", help="skip the playthroughs")
    parser.add_argument("--into", type=Path, default=DIST / "store", metavar="DIR")
    args = parser.parse_args()
    for language in [args.lang] if args.lang else catalog.languages:
        (args.into / language).mkdir(parents=True, exist_ok=True)
        for name, picture in capsules.lettered(catalog, language):
            picture.save(args.into / language / f"{name}.png")
        if not args.no_screenshots:
            _screenshots(language, args.into / language / "screenshots")
    for name, picture in capsules.wordless(catalog):
        picture.save(args.into / f"{name}.png")
    print(f"The pictures are in {args.into}.")


if __name__ == "__main__":
    main()
