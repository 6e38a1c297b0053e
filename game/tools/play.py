"""`fourseals` and `fourseals play`: the game in a window."""

from argparse import Namespace
from functools import partial

from game import folders
from game.storage.saves import Header
from game.tools.common import catalog_for, setup_from
from game.ui import display
from rules.registry import game_named


def run(args: Namespace) -> int:
    catalog = catalog_for(args)
    setup = setup_from(args.setup, game_named(args.mode), catalog) if args.mode else None
    if args.lang:
        catalog.words(args.lang)
    display.prepare(off_screen_will_do=False)
    with display.opening():
        from arcade import schedule

        from game.ui.controls import Controllers
        from game.views.app import App
        from game.views.workbench import POLL_SECONDS, Workbench

        app = App(catalog, folders.home(), args.size, args.lang)
    try:
        if args.watch:
            schedule(Workbench(app).poll, POLL_SECONDS)
        app.to_title()
        if args.mode:
            saved = app.saved(args.mode)
            start = partial(app.start, args.mode, setup, args.seed)
            if not args.setup and (
                args.seed is None or (isinstance(saved, Header) and saved.seed == args.seed)
            ):
                app.resume(args.mode)
            elif saved is None or args.watch:
                start()
            else:
                app.confirm_start_over(args.mode, start)
        controllers = Controllers(lambda intent: app.screen.intend(intent), app.window.repeater)
        controllers.listen()
        app.window.run()
    finally:
        app.leave_game()
    return 0
