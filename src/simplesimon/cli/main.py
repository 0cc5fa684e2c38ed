"""The `simplesimon` program's entry. It imports nothing before it can catch Ctrl-C."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Each is a module of this package with add_arguments(parser) and run(args) -> exit status.
# Only the chosen one is imported, so that no command pays for another's libraries.
COMMANDS = {
    "solve": "decide deals and show how to win them",
    "hint": "show the next move, and why",
    "review": "find the move that lost a game, and say why",
    "puzzles": "set short positions with a goal",
    "grade": "say how forgiving deals are",
    "deal": "print boards, a pack of graded deals, or the deal of a day",
    "verify": "check a solution or a certificate of loss",
    "study": "solve many deals and store the results",
    "report": "show the figures of a study",
    "play": "play in a browser, with the solver as coach",
    "site": "write the game as static files, for any web server",
}


def main(argv: "Sequence[str] | None" = None) -> int:
    try:
        from simplesimon.cli.dispatch import run_command
        from simplesimon.cli.failures import exit_status

        return exit_status(lambda: run_command(COMMANDS, argv))
    except KeyboardInterrupt:
        return 130
