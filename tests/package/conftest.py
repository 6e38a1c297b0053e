"""The Linux build, on what looks to it like a player's machine."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
LOCALE = "ko_KR.EUC-KR"


class Machine:
    """No checkout and no Python, the game in a read-only folder, and a locale that is not UTF-8."""

    def __init__(self, folder, root):
        self.folder, self.root = folder, root
        self.work = root / "내 문서"
        self.work.mkdir()
        subprocess.run(["localedef", "-i", "ko_KR", "-f", "EUC-KR", root / LOCALE], check=True)

    def _walls(self):
        prefixes = {Path(sys.prefix), Path(sys.base_prefix), Path("/usr"), Path("/usr/local")}
        pythons = [
            path.resolve()
            for prefix in prefixes
            for pattern in ("bin/python*", "lib/python*", "lib/libpython*", "lib/*-linux-gnu/libpython*")
            for path in prefix.glob(pattern)
            if path.exists()
        ]
        walls = ["--ro-bind", "/", "/", "--dev", "/dev", "--tmpfs", "/tmp"]
        for path in sorted({*pythons, CHECKOUT}, reverse=True):
            if not path.is_relative_to("/tmp"):
                walls += ["--tmpfs", path] if path.is_dir() else ["--ro-bind", "/dev/null", path]
        walls += ["--bind", self.root, self.root, "--ro-bind", self.folder, self.folder]
        return ["bwrap", "--die-with-parent", "--cap-drop", "ALL", *walls, "--chdir", self.work]

    def shell(self, *command, stdin="", **variables):
        environment = {"PATH": "/usr/bin:/bin", "HOME": self.work, "LOCPATH": self.root, "LC_ALL": LOCALE}
        return subprocess.run(
            [*self._walls(), *command],
            env=environment | variables,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )

    def fourseals(self, *words, stdin="", **variables):
        done = self.shell(self.folder / "fourseals", *map(str, words), stdin=stdin, **variables)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


@pytest.fixture(scope="session")
def machine(tmp_path_factory):
    root = tmp_path_factory.mktemp("machine")
    command = [sys.executable, "-m", "shipping.package", "--into", root / "built"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(CHECKOUT / "build")}, check=True)
    return Machine((root / "built/FourSeals").rename(root / "네 개의 인장 (Four Seals)"), root)
