"""An exact solver for Simple Simon and Scorpion. The names in `__all__` are the public API."""

TYPE_CHECKING = False  # Even `typing` takes a while to load.
if TYPE_CHECKING:
    from simplesimon.cards import Card
    from simplesimon.coach import (
        Aim,
        FairHint,
        FairOption,
        FairReview,
        Grade,
        Hint,
        Mistake,
        Option,
        PackedDeal,
        Par,
        Puzzle,
        Record,
        Review,
        TurningPoint,
        daily_deal,
        daily_puzzle,
        fair_review,
        grade,
        hint,
        pack,
        par,
        plan,
        puzzles,
        random_deal,
        read_game,
        review,
        solves_puzzle,
        turning_point,
    )
    from simplesimon.deals import NamedDeal, deal
    from simplesimon.errors import (
        BusyError,
        EvidenceError,
        IllegalMoveError,
        InputError,
        SimpleSimonError,
    )
    from simplesimon.formats.boards import board_text, parse_board, parse_view
    from simplesimon.games import DEAL_RESERVE, Move, Position, View
    from simplesimon.games.simple_simon.supermoves import plan_supermove
    from simplesimon.site import write_site
    from simplesimon.solver import Cancel, Result, solve, solve_many
    from simplesimon.solver.certificates import UncertifiedError, certify
    from simplesimon.solver.solving import Work
    from simplesimon.study.progress import StudyProgress
    from simplesimon.study.reading import read_study
    from simplesimon.study.report.figures import Figures
    from simplesimon.study.reporting import report_study
    from simplesimon.study.running import run_study
    from simplesimon.verify import Verified, brute_force, verify
    from simplesimon.verify.brute_force import Opinion

__all__ = [
    "DEAL_RESERVE",
    "Aim",
    "BusyError",
    "Cancel",
    "Card",
    "EvidenceError",
    "FairHint",
    "FairOption",
    "FairReview",
    "Figures",
    "Grade",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Mistake",
    "Move",
    "NamedDeal",
    "Opinion",
    "Option",
    "PackedDeal",
    "Par",
    "Position",
    "Puzzle",
    "Record",
    "Result",
    "Review",
    "SimpleSimonError",
    "StudyProgress",
    "TurningPoint",
    "UncertifiedError",
    "Verified",
    "View",
    "Work",
    "board_text",
    "brute_force",
    "certify",
    "daily_deal",
    "daily_puzzle",
    "deal",
    "fair_review",
    "grade",
    "hint",
    "pack",
    "par",
    "parse_board",
    "parse_view",
    "plan",
    "plan_supermove",
    "puzzles",
    "random_deal",
    "read_game",
    "read_study",
    "report_study",
    "review",
    "run_study",
    "solve",
    "solve_many",
    "solves_puzzle",
    "turning_point",
    "verify",
    "write_site",
]

# Each loads on first use, so that the checker can run without the solver, and commands start soon.
_HOMES = {
    "cards": "Card",
    "coach": "Aim FairHint FairOption FairReview Grade Hint Mistake Option PackedDeal Par Puzzle "
    "Record Review TurningPoint daily_deal daily_puzzle fair_review grade hint pack par plan "
    "puzzles random_deal read_game review solves_puzzle turning_point",
    "deals": "NamedDeal deal",
    "errors": "BusyError EvidenceError IllegalMoveError InputError SimpleSimonError",
    "formats.boards": "board_text parse_board parse_view",
    "games": "DEAL_RESERVE Move Position View",
    "games.simple_simon.supermoves": "plan_supermove",
    "site": "write_site",
    "solver": "Cancel Result solve solve_many",
    "solver.certificates": "UncertifiedError certify",
    "solver.solving": "Work",
    "study.progress": "StudyProgress",
    "study.reading": "read_study",
    "study.report.figures": "Figures",
    "study.reporting": "report_study",
    "study.running": "run_study",
    "verify": "Verified brute_force",
    "verify.brute_force": "Opinion",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _HOMES:  # Among them is `verify`, a module that can be called.
            return import_module(f"{__name__}.{name}")
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
