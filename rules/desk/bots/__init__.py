"""The Desk's bots. Like a player, each sees only the observation."""

from rules.core.bots import random_bot
from rules.core.contract import Bot
from rules.desk.actions import Action
from rules.desk.bots import seeker, simple
from rules.desk.state import Run

BOTS: dict[str, Bot[Run, Action]] = {
    "random": random_bot,
    "greedy": simple.waiting_bot(0),
    "planner": seeker.planner,
    **{f"wait{files}": simple.waiting_bot(files) for files in (3, 4, 5)},
}
