"""A short seeded run of each part. Each has a process to itself, since some fork and some set limits."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.soak.parts import PARTS

# The disk's other troubles need bubblewrap, so CI runs them through `nox -s soak`.
ONLY = {"disk": ("two_copies",)}


@pytest.mark.parametrize("name", PARTS)
def test_a_slice_finds_no_fault(name):
    part = PARTS[name]
    subjects = ONLY.get(name, part.subjects)
    command = [sys.executable, "-m", "tests.soak", name, *subjects, "--slice"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert ran.stdout.count("no faults") == len(subjects)
