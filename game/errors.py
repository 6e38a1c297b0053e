"""The failure that is the input's fault and not the program's."""


class UserError(Exception):
    """Its text says what is wrong. A command prints it, and exits with 1."""


class BadUsage(UserError):
    """A command line that names something unknown. It exits with 2."""
