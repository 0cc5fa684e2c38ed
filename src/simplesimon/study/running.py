"""Running a study."""

import math
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from numbers import Integral
from pathlib import Path

from simplesimon.deals import BadDeal, DealRange, NamedDeal
from simplesimon.errors import InputError
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.text import counted, printable
from simplesimon.games import Game, Position, game_named
from simplesimon.players import Player
from simplesimon.solver import DEFAULT_MAX_POSITIONS, DEFAULT_MEMORY_MB, usable_cores
from simplesimon.solver.core import check_count
from simplesimon.sources import STDIN, parse_range, read_deals, split_at_name
from simplesimon.study import lookup
from simplesimon.study.extra import require_extra
from simplesimon.study.folder import Folder, digest
from simplesimon.study.manifest import Run, StoredBudget, program_version
from simplesimon.study.names import without_folders
from simplesimon.study.progress import StudyProgress

Source = str | int | range | os.PathLike[str]


def run_study(
    deals: Source | Iterable[Source] | Mapping[str, Position],
    out: str | os.PathLike[str],
    *,
    game: str | Game = "simple-simon",
    rules: str | None = None,
    layout: str | None = None,
    face_down: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    max_positions: int | None = None,
    timeout: float | None = None,
    memory_mb: int | None = None,
    check_wins: float = 1.0,
    check_losses: float = 0.0,
    player: str | Player | None = None,
    player_name: str | None = None,
    on_progress: Callable[[StudyProgress], object] = lambda progress: None,
    warn: Callable[[str], object] = lambda message: None,
) -> StudyProgress:
    """Add deals to the study in the folder `out`, or begin one there, and finish all of it.

    `deals` are names, ranges, files and studies as the command takes them ("1-5000", 116,
    range(1, 101)), or positions by their names. A board is added once. The budgets hold for each
    deal, its check included. The checks are the shares of wins and of losses that go to the
    independent checker, and a verdict that fails raises EvidenceError. `on_progress` is called
    before the work and as it goes on, and `warn` if some boards are not added again.

    A `player` also plays each deal: "fair", "simple", or a function from a `View` to a move, or to
    None to give up. The study knows a function by `player_name`, which is by default its own.
    """
    require_extra()
    from simplesimon.study.dispatching import Dispatcher
    from simplesimon.study.intake import intake_for
    from simplesimon.study.playing import entrant_for

    game = game_named(game, rules)
    # Deals that come with their own rules keep them, unless the caller has named some.
    rules = game.rules if rules or game.rules != "standard" else None
    options = ReadOptions.of(game, layout, face_down, rules)
    entrant = entrant_for(player, player_name, game)
    jobs = usable_cores() if jobs is None else jobs
    check_count("jobs", jobs)
    budget = StoredBudget(
        DEFAULT_MAX_POSITIONS if max_positions is None else max_positions,
        None if timeout == math.inf else timeout,
        DEFAULT_MEMORY_MB if memory_mb is None else memory_mb,
    )
    words = [STDIN] if isinstance(deals, Mapping) else _words(deals)
    today = datetime.now(UTC).date().isoformat()
    sources = list(map(_public, words))
    inputs = [each for word in words if (each := _digest(word))]
    run = Run(
        program_version(),
        budget,
        check_losses,
        check_wins,
        sources,
        layout,
        today,
        inputs,
        face_down=face_down,
    )

    def read(word: str) -> Iterable[DealRange | NamedDeal | BadDeal]:
        if isinstance(deals, Mapping):
            return (_named(name, deals[name], game, rules) for name in deals)
        if deal_range := parse_range(word, game):
            return [deal_range]
        in_study = lookup.contents(word, game.family, rules)
        return in_study or read_deals([word], options)

    with intake_for(game) as intake:
        for word, source in zip(words, sources, strict=True):
            intake.take(word, source, read(word))
        with Folder.claim(Path(out), game, entrant.name if entrant else None) as folder:
            dispatcher = Dispatcher(folder, run, entrant)
            progress = dispatcher.progress
            if repeats := intake.count - intake.add_to(folder):
                warn(f"Already in the study, and not added again: {counted(repeats, 'deal')}.")
            progress.planned = folder.manifest.count
            if not progress.planned:
                raise InputError("a study needs at least one deal")
            has_work = progress.done < progress.planned
            if has_work:
                if folder.manifest.runs[-1:] != [run]:
                    folder.manifest.runs.append(run)
                folder.save_manifest()
            on_progress(progress)
            if has_work:
                dispatcher.finish(jobs, scheduler, lambda: on_progress(progress))
                folder.manifest.finished = len(folder.manifest.additions)
                folder.save_manifest()
            dispatcher.discount_repeats()
    return progress


def _public(word: str) -> str:
    path, name = split_at_name(word) or (word, "")
    if os.path.lexists(path):
        word = without_folders(path) + f":{name}" * bool(name)
    return printable(word)


def _digest(word: str) -> str | None:
    """Of the file that a word names, so that no report is ever written over it."""
    path = Path((split_at_name(word) or [word])[0])
    with suppress(OSError, ValueError):
        return digest(path) if path.is_file() else None
    return None


def _words(deals: Source | Iterable[Source]) -> list[str]:
    """The deals as words of the command line."""
    if isinstance(deals, range) and deals.step == 1:
        return [f"{deals.start}-{deals.stop - 1}"] if deals else []
    if isinstance(deals, os.PathLike):
        # A path is a file, even where it looks like a deal's name.
        return [os.fspath(deals) if Path(deals).is_absolute() else f"./{os.fspath(deals)}"]
    if isinstance(deals, str | Integral):
        return [str(deals)]
    if not isinstance(deals, Iterable):
        raise InputError(
            "deals must be names, ranges or files, or a dict of positions by name, "
            f"not {type(deals).__name__}"
        )
    return [word for source in deals for word in _words(source)]


def _named(name: object, position: object, game: Game, rules: str | None) -> NamedDeal:
    if not isinstance(position, Position) or position.game.family != game.family:
        raise InputError(f"deal {printable(str(name))} is not a position of {game.title}")
    return NamedDeal(str(name), position.under(rules or position.rules))
