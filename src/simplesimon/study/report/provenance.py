"""What a reader needs to cite a study, to repeat it, and to know what it does not show."""

from simplesimon.formats.solutions import switches_text
from simplesimon.formats.text import counted
from simplesimon.study.features import features_of
from simplesimon.study.report import wording
from simplesimon.study.report.figures import Figures
from simplesimon.study.report.numbers import duration
from simplesimon.study.report.wording import TextTable

_METHOD = (
    "An exact solver takes each deal. A win is a line of moves, a loss is a proof that no line "
    "wins, and a deal whose budget runs out is unknown. The checker shares no code with the "
    "search: it replays a win move by move, and verifies a certificate of each loss that it is "
    "given."
)


def facts(figures: Figures) -> dict[str, str]:
    game = figures.played
    deals = f"{figures.planned:,}: {wording.sources(figures)}."
    if figures.listed_deals < figures.planned:
        deals += " A bare number is PySolFC's game of that number."
    if game.hides_cards:
        deals += f" {_face_down(figures.face_down)}"
    if figures.repeats:
        deals += f" Not counted: {counted(figures.repeats, 'row')} whose board came before."
    return {
        "Report": f"Written on {figures.date} by simplesimon {figures.program_version}.",
        "Game": f"{wording.game_title(figures)}. {features_of(game).rules} "
        f"{switches_text(game).capitalize()}.",
        "Deals": deals,
        "Method": _METHOD,
        "Checked": wording.checks(figures),
    }


def _face_down(counts: list[int]) -> str:
    if not any(counts):
        return "No card in the columns lies face down."
    if len(counts) == 1:
        return f"Each board has {counted(counts[0], 'card')} face down."
    return f"The boards have from {counts[0]} to {counts[-1]} cards face down."


def runs(figures: Figures) -> TextTable:
    return TextTable(
        "Runs, and their budgets for each deal",
        ["Begun", "Version", "Positions", "Time", "Memory"],
        [
            [
                run.date or "not recorded",
                run.program_version,
                f"{run.budget.max_positions:,}",
                duration(run.budget.timeout) if run.budget.timeout else "no limit",
                f"{run.budget.memory_mb:,} MB",
            ]
            for run in figures.runs
        ],
    )


def limits(figures: Figures) -> list[str]:
    unseen = [
        f"{count:,} of the {verdicts}"
        for count, verdicts in (
            (figures.winnable - figures.wins_checked, "wins"),
            (figures.unwinnable - figures.losses_checked, "losses"),
        )
        if count
    ]
    that_hold = [
        (True, "The share is that of perfect play. People win fewer."),
        (
            figures.thoughtful,
            "The solver sees the face-down cards, which makes this the thoughtful game. The share "
            "is an upper bound for a player who cannot see them, and cannot take a move back.",
        ),
        (
            figures.listed_deals < figures.planned,
            "The intervals take numbered deals for independent, uniform shuffles, though a "
            "pseudo-random generator deals them.",
        ),
        (
            figures.listed_deals,
            f"Files gave {counted(figures.listed_deals, 'deal')}. The intervals say something of "
            "other deals only if those were drawn at random.",
        ),
        (unseen, f"Not checked, and so resting on the solver alone: {' and '.join(unseen)}."),
        (figures.unknown, f"The budgets left {counted(figures.unknown, 'deal')} undecided."),
        (
            any(run.budget.timeout for run in figures.runs),
            "A limit of time makes the unknown deals depend on the machine.",
        ),
        (
            True,
            "Positions and solutions depend on the version, and times on the machine and its load.",
        ),
    ]
    return [text for holds, text in that_hold if holds]


def citation(figures: Figures) -> str:
    versions = ", ".join(dict.fromkeys(run.program_version for run in figures.runs))
    return (
        f"A study of {wording.subject(figures)}, made with simplesimon {versions}. "
        f"Report of {figures.date}."
    )
