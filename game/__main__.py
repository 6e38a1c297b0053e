import sys
from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    # In a frozen build, the workers of `sim` start here too.
    freeze_support()
    sys.exit(main())
