"""Make the README's pictures from the running game: python -m shipping.readme [--only-film]."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.ui import display
from shipping import ROOT
from shipping.store import photograph

PICTURES = ROOT / "docs" / "pictures"
# For each game, the screens of its smoke playthrough and the pictures that they become.
_STILLS = {
    "desk": {"desk": "desk", "council": "council"},
    "tactics": {"field": "tactics"},
    "expedition": {"formation": "expedition"},
    "duel": {"threat": "duel"},
}
_STILL_SIZE, _FILM_SIZE = (1280, 800), (880, 550)


def main() -> None:
    parser = argparse.ArgumentParser(prog="nox -s pictures --", description="Make the README's pictures.")
    parser.add_argument("--only-film", action="store_true", help="skip the playthroughs")
    args = parser.parse_args()
    for game_id, stills in {} if args.only_film else _STILLS.items():
        with TemporaryDirectory() as folder:
            photograph(game_id, list(stills), "en", _STILL_SIZE, Path(folder))
            for screen, name in stills.items():
                with Image.open(Path(folder, f"{game_id}-{screen}.png")) as shot:
                    shot.save(PICTURES / f"{name}.webp", quality=82)
    display.prepare(off_screen_will_do=True)
    from shipping.film import FRAME, swipe_and_combine

    first, *rest = swipe_and_combine(_FILM_SIZE)
    first.save(PICTURES / "swipe.webp", save_all=True, append_images=rest, duration=1000 * FRAME, quality=70)


if __name__ == "__main__":
    main()
