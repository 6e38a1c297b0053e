"""Every screen by finger, for `fourseals smoke`. Bots choose the moves; the screens must offer them."""

from game.views.duel import records
from game.views.duel.analysis import thinker
from game.views.duel.board import BoardScreen, DuelMatch
from game.views.finger import Finger, Stuck
from rules.duel import lines
from rules.duel.actions import Action, Choose, Place, PlayCard, Point


def rest(finger: Finger) -> None:
    """Until the computer has moved, and everything in the background has been worked out."""
    while True:
        finger.frames(1)
        screen = finger.app.screen
        waiting = isinstance(screen, BoardScreen) and screen.match.computer and not screen.dialogs
        if not (waiting or thinker().busy or screen.motion.busy):
            break
        thinker().wait()
    finger.settle()


def touch(finger: Finger, match: DuelMatch, at: Point) -> None:
    size = match.observe().position.size
    finger.tap(f"point:{lines.name_of(at[1] * size + at[0], size)}", settle=False)


def perform(finger: Finger, match: DuelMatch, action: Action, look: str | None = None) -> None:
    """`look` photographs the screen before the action is confirmed."""
    seen, step = match.observe(), match.header.steps
    if isinstance(action, Choose):
        confirm = f"choose:{action.option}"
    elif isinstance(action, Place):
        touch(finger, match, (action.x, action.y))
        confirm = "confirm"
    else:
        if finger.has("turn_up"):
            finger.tap("turn_up")
        finger.tap(
            f"card:{seen.hand.index(action.card)}"
            if isinstance(action, PlayCard)
            else f"skill:{action.skill}"
        )
        for at in filter(None, (action.at, action.to)):
            touch(finger, match, at)
        confirm = "confirm"
    if look:
        finger.settle()
        finger.look(look)
    finger.tap(confirm, settle=False)
    if match.header.steps != step + 1:
        raise Stuck(f"{action} was not played by the touches meant for it")
    rest(finger)


def _next(match: DuelMatch, bot: str) -> Action:
    seen = match.observe()
    return match.game.bots(seen.position.tables)[bot](seen, match.actions(), match.bot_dice())


def _match(finger: Finger) -> DuelMatch:
    rest(finger)
    if finger.app.match is None:
        raise Stuck("The Board did not open")
    return finger.app.match


def _start(finger: Finger, *choices: str) -> DuelMatch:
    """From the setup screen. A choice that a mod has taken away is passed over."""
    for choice in choices:
        if finger.has(choice) and not finger.find(choice).refusal:
            finger.tap(choice)
    finger.look("setup")
    finger.tap("start")
    return _match(finger)


def _visit(finger: Finger, target: str, name: str, hold: bool = False) -> None:
    if finger.has(target):
        (finger.long_press if hold else finger.tap)(target)
        finger.look(name)
        finger.tap("close")


def _to_setup(finger: Finger) -> None:
    finger.tap("menu")
    finger.tap("start_over")
    if finger.has("keep"):
        finger.tap("start_over")


def _ladder_game(finger: Finger) -> None:
    """Greedy play against a high rung, which leaves a loss to review."""
    match = _start(finger, "rung:6")
    _visit(finger, "help", "help")
    perform(finger, match, _next(match, "greedy"), "first-stone")
    if not match.outcome:
        finger.tap("undo")
        finger.tap("hint")
        rest(finger)
        finger.look("hint")
        finger.tap("confirm")
        rest(finger)
    while match.outcome is None:
        position = match.observe().position
        if position.turn > 12 and lines.threats(position.board, 1 - position.colour, position.laws):
            finger.look("threat")
        perform(finger, match, _next(match, "greedy"), "board" if "threat" in finger.screens else None)
    finger.look("ending")
    _visit(finger, "export", "exported")
    finger.tap("review")
    rest(finger)
    finger.look("review")
    finger.tap("better")
    finger.look("better")
    # The graph is for a finger, and the stepper for everyone.
    for target in ["step:1"] if finger.can_drag else ["previous"] * 3:
        finger.tap(target)
    finger.tap("next")
    finger.tap("play_on")
    rest(finger)
    _to_setup(finger)


def _records(finger: Finger) -> None:
    finger.tap("records")
    finger.look("records")
    for file in records.listed(finger.app)[:1]:
        finger.tap(f"record:{file.name}")
        finger.tap("back")
    finger.tap("close")


def _arcana(finger: Finger) -> None:
    match = _start(finger, "rung:4", "ruleset:arcana")
    _visit(finger, "card:0", "card", hold=True)
    while match.outcome is None and match.observe().position.turn < 11:
        action = _next(match, "planner")
        late = match.observe().position.turn > 6
        perform(finger, match, action, "arcana" if late and not isinstance(action, Place) else None)
    finger.look("arcana")
    _to_setup(finger)


def _friends(finger: Finger) -> None:
    match = _start(finger, "friend", "ruleset:renju", "opening:swap2")
    while match.observe().position.stage != "play":
        action = _next(match, "greedy")
        perform(finger, match, action, "swap2" if isinstance(action, Choose) else None)
    _to_setup(finger)


def _puzzle(finger: Finger) -> None:
    finger.tap("puzzles")
    finger.look("puzzles")
    if finger.find("next_puzzle").refusal:
        finger.tap("back")
        return
    finger.tap("next_puzzle")
    match = _match(finger)
    finger.look("puzzle")
    while match.outcome is None:
        perform(finger, match, _next(match, "planner"))
    finger.look("solved")
    _to_setup(finger)


def tour(finger: Finger) -> DuelMatch:
    for part in (_ladder_game, _records, _arcana, _friends, _puzzle):
        part(finger)
    match = _start(finger, "rung:1", "ruleset:freestyle", "opening:free", "colour:white")
    while match.outcome is None:
        perform(finger, match, _next(match, "planner"))
    finger.look("victory")
    finger.tap("back")
    return match
