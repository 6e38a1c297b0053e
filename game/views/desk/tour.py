"""A whole run by finger, for `fourseals smoke`. Bots choose the moves; the screens must offer them."""

from collections import Counter

from game.views.desk.base import DeskMatch
from game.views.desk.signing import SigningScreen
from game.views.finger import Finger, Stuck
from rules.desk import actions as act
from rules.desk.ids import File
from rules.desk.state import Run

# Careful play until the third phase has been seen, then careless play to meet some trouble.
_CAREFUL_ROUNDS = 7


def tour(finger: Finger) -> DeskMatch:
    match = finger.app.match
    if match is None:
        raise Stuck("The Desk did not open")
    _interrupt(finger)
    while match.outcome is None:
        run, step = match.observe(), match.header.steps
        _sightsee(finger, run)
        bot = match.game.bots(run.tables)["planner" if run.round <= _CAREFUL_ROUNDS else "greedy"]
        action = bot(run, match.actions(), match.bot_dice())
        perform(finger, run, action)
        if match.header.steps != step + 1:
            raise Stuck(f"{action} was not played by the touches meant for it")
        while finger.has("noted"):
            finger.look("minutes" if isinstance(action, act.Adjourn) else "report")
            finger.tap("noted")
    finger.look("ending")
    finger.tap("to_title")
    return match


def _visit(finger: Finger, target: str, name: str, hold: bool = False) -> None:
    if name not in finger.screens and finger.has(target) and not finger.find(target).refusal:
        (finger.long_press if hold else finger.tap)(target)
        finger.look(name)
        finger.tap("close")


def _interrupt(finger: Finger) -> None:
    _visit(finger, "help", "help")
    _visit(finger, "menu", "pause")
    _visit(finger, "card", "tip", hold=True)


def _sightsee(finger: Finger, run: Run) -> None:
    if run.stage == "desk" and run.card is None:
        finger.look("closing")
    elif run.stage == "desk" and run.round >= 4 and run.file_count >= 5:
        finger.look("desk")
        _visit(finger, "hands", "hands")
        _visit(finger, "chronicle", "chronicle")
        _visit(finger, "protocol:0", "protocols")
    elif run.stage == "desk":
        finger.look("first-card")
    elif run.stage == "hearing":
        finger.look("council" if run.round >= 4 else "first-council")
        _visit(finger, f"seat:{next(iter(run.council.stances))}", "member")
        if run.round >= 4:
            _visit(finger, "record", "record")
    elif run.stage == "tally":
        finger.look("count")


def _cell(file: File) -> str:
    return f"file:{file.axis}:{file.grade}"


def _combine(finger: Finger, combine: act.Combine) -> None:
    screen = finger.app.screen
    if not isinstance(screen, SigningScreen):
        raise Stuck("a hand is due, but the desk is not on screen")
    wanted = Counter(combine.files)
    for file in dict.fromkeys([*screen.selection.files, *wanted]):
        while screen.selection.files.count(file) != wanted[file]:
            finger.tap(_cell(file), settle=False)
    for _ in screen.selection.options:
        if screen.selection.combine and screen.selection.combine.hand != combine.hand:
            finger.tap("next_hand")
    finger.tap("combine", settle=False)
    if len(combine.files) > 3:
        finger.frames(5)
        finger.look("combine", audited=False)
    finger.settle()


def _swipe(finger: Finger, run: Run, dx: float, dy: float) -> None:
    x, y = finger.find("card").box.centre
    reach = finger.app.window.theme.touch.swipe_distance + 6
    look = "swipe" if dx and run.card and "desk" in finger.screens else None
    finger.drag((x, y), (x + dx * reach, y + dy * reach), look)


def perform(finger: Finger, run: Run, action: act.Action) -> None:
    match action:
        case act.Swipe(side):
            _swipe(finger, run, -1 if side == "left" else 1, 0)
        case act.Hold() | act.CloseRound():
            _swipe(finger, run, *((0, -1) if run.card else (1, 0)))
        case act.Combine():
            _combine(finger, action)
        case act.Buy(file=file) | act.Dispose(file):
            finger.tap(f"ware:{action.ware}" if isinstance(action, act.Buy) else "shredder")
            if file:
                finger.tap(_cell(file))
            finger.look("shop")
            finger.tap("buy")
        case act.PayToken() | act.PayJustification():
            finger.tap("pay")
            finger.look("payment")
            finger.tap(
                f"pay:{action.token}"
                if isinstance(action, act.PayToken)
                else f"pay:{action.justification}:justification"
            )
            _close(finger, "settle")
        case act.Strike(bill) | act.Defer(bill) | act.Flip(bill=bill):
            finger.tap(f"bill:{bill}")
            finger.tap(action.kind)
        case act.Lift(protocol):
            finger.tap("lift")
            finger.tap(f"lift:{protocol}")
        case act.Unmask(member) | act.Review(member):
            finger.tap(f"seat:{member}")
            finger.tap(action.kind)
            _close(finger, action.kind)
        case act.Nominate(members):
            for member in members:
                finger.tap(f"seat:{member}")
            finger.look("impeachment")
            finger.tap("nominate")
        case _:
            finger.tap(action.kind)


def _close(finger: Finger, showing: str) -> None:
    """Unless an impeachment has swept the dialog away."""
    if finger.has(showing):
        finger.tap("close")
