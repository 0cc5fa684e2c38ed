"""Gathers the figures of a study, from some rows at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from simplesimon.deals import deal
from simplesimon.study.features import features_of
from simplesimon.study.features.common import EXPECTED_LINKS
from simplesimon.study.folder import Folder
from simplesimon.study.manifest import program_version
from simplesimon.study.names import public_names, public_source
from simplesimon.study.progress import VERDICTS
from simplesimon.study.report.commands import commands
from simplesimon.study.report.figures import Deaths, Figures, HardDeal, WinRate
from simplesimon.study.statistics import Distribution, mean, mean_interval, wilson
from simplesimon.study.stored import Repeats, distinct_rows

EXAMPLES = 10
_ROWS_AT_ONCE = 200_000
_COLUMNS = [
    *("deal", "verdict", "moves", "positions", "seconds", "checked"),
    *("reachable", "dead_after", "links", "first_moves"),
]


def gather(folder: Folder) -> Figures:
    tally = _Tally(features_of(folder.manifest.game).columns)
    damaged: list[str] = []
    columns = list(dict.fromkeys([*_COLUMNS, *tally.by_feature]))
    columns += ["won"] * bool(folder.manifest.player)
    repeats = Repeats()
    for rows in _gathered(distinct_rows(folder, columns, damaged.append, repeats)):
        tally.add(rows)
    return tally.figures(folder, damaged, repeats)


def _face_down(folder: Folder) -> list[int]:
    """The different numbers of face-down cards that the boards have."""
    game = folder.manifest.game
    if not game.hides_cards:
        return [0]
    counts = {line.partition("\t")[2].count("<") for line in folder.listed()}
    if folder.manifest.ranges:
        counts.add(len(deal(1, game=game).face_down))
    return sorted(counts)


def _gathered(tables: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """Enough rows at once to make Python's share small, and no more, to keep memory flat."""
    waiting: list[pa.Table] = []
    size = 0
    for table in tables:
        waiting.append(table)
        size += len(table)
        if size >= _ROWS_AT_ONCE:
            yield pa.concat_tables(waiting).combine_chunks()
            waiting, size = [], 0
    if size:
        yield pa.concat_tables(waiting).combine_chunks()


class _Tally:
    def __init__(self, features: Iterable[str]) -> None:
        self.verdicts: Counter[str] = Counter()
        self.checked: Counter[str] = Counter()
        self.first_deals_checked = 0
        self.won = 0
        self.by_feature: dict[str, dict[str, Counter[float]]] = {
            name: defaultdict(Counter) for name in features
        }
        self.positions: dict[str, Counter[float]] = defaultdict(Counter)
        self.values: dict[str, Counter[float]] = defaultdict(Counter)
        self.no_first_move = 0
        self.no_first_move_examples: list[str] = []
        self.unknown_examples: list[str] = []
        self.hardest: list[HardDeal] = []

    def add(self, rows: pa.Table) -> None:
        if self.first_deals_checked == self.verdicts.total():
            unchecked = pc.index(rows["checked"], False).as_py()
            self.first_deals_checked += len(rows) if unchecked < 0 else unchecked
        if "won" in rows.schema.names:
            self.won += pc.sum(rows["won"]).as_py()
        for verdict in VERDICTS:
            self._add_verdict(verdict, rows.filter(pc.equal(rows["verdict"], verdict)))
        for name in ("links", "moves", "reachable", "dead_after"):
            self.values[name].update(_counts(rows[name]))
        self.values["seconds"].update(_counts(_rounded(rows["seconds"])))
        # The sort is stable, so among equals the earlier deal comes first.
        least = np.sort(rows["positions"].to_numpy())[-EXAMPLES:][0]
        hard = rows.filter(pc.greater_equal(rows["positions"], least))
        hard = hard.sort_by([("positions", "descending")])[:EXAMPLES]
        self.hardest += (
            HardDeal(**row) for row in hard.select(list(HardDeal.__annotations__)).to_pylist()
        )
        self.hardest = sorted(self.hardest, key=lambda one: -one.positions)[:EXAMPLES]

    def _add_verdict(self, verdict: str, rows: pa.Table) -> None:
        self.verdicts[verdict] += len(rows)
        self.checked[verdict] += pc.sum(rows["checked"], min_count=0).as_py()
        self.positions[verdict].update(_counts(rows["positions"]))
        for name, counts in self.by_feature.items():
            counts[verdict].update(_counts(rows[name]))
        if verdict == "unknown":
            _add_examples(self.unknown_examples, rows["deal"])
        elif verdict == "unwinnable":
            stuck = rows["deal"].filter(pc.equal(rows["first_moves"], 0))
            self.no_first_move += len(stuck)
            _add_examples(self.no_first_move_examples, stuck)

    def figures(self, folder: Folder, damaged: list[str], repeats: Repeats) -> Figures:
        manifest, values = folder.manifest, self.values
        won, lost, unknown = (self.verdicts[verdict] for verdict in VERDICTS)
        deals, planned = won + lost + unknown, manifest.count - repeats.all
        public, face_down = public_names(manifest), _face_down(folder)
        source = [public_source(manifest, word) for word in manifest.source]
        runs = [
            replace(run, deals=[public_source(manifest, word) for word in run.deals])
            for run in manifest.runs
        ]
        figures = Figures(
            date=datetime.now(UTC).date().isoformat(),
            program_version=program_version(),
            game=manifest.game.family,
            rules=manifest.game.rules,
            thoughtful=any(face_down),
            face_down=face_down,
            source=list(dict.fromkeys(source)),
            listed_deals=sum(each.listed.count for each in manifest.additions if each.listed)
            - repeats.listed,
            runs=runs,
            commands=commands(folder, runs, source),
            finished=deals == planned,
            planned=planned,
            damaged_chunks=damaged,
            repeats=repeats.all,
            deals=deals,
            winnable=won,
            unwinnable=lost,
            unknown=unknown,
            winnable_interval=wilson(won, deals, unknown),
            unwinnable_interval=wilson(lost, deals, unknown),
            unknown_interval=wilson(unknown, deals),
            unknown_examples=list(map(public, self.unknown_examples)),
            wins_checked=self.checked["winnable"],
            losses_checked=self.checked["unwinnable"],
            first_deals_checked=self.first_deals_checked,
            mean_links=mean(values["links"]),
            mean_links_interval=mean_interval(values["links"]),
            expected_links=EXPECTED_LINKS,
            no_first_move=self.no_first_move,
            no_first_move_examples=list(map(public, self.no_first_move_examples)),
            positions={
                verdict: effort
                for verdict in VERDICTS
                if (effort := Distribution.of(self.positions[verdict]))
            },
            seconds=Distribution.of(values["seconds"]),
            moves=Distribution.of(values["moves"], bin_width=5 if len(values["moves"]) > 20 else 1),
            lost_deals=Deaths(
                dead_after={int(depth): n for depth, n in sorted(values["dead_after"].items())},
                reachable=Distribution.of(values["reachable"]),
                too_large=lost - values["reachable"].total(),
                without_search=sum(self.positions["unwinnable"][count] for count in (0, 1)),
            ),
            win_rate_by={name: _win_rates(counts) for name, counts in self.by_feature.items()},
            hardest=[replace(hard, deal=public(hard.deal)) for hard in self.hardest],
        )
        if not manifest.player:
            return figures
        return replace(
            figures,
            player=manifest.player,
            won=self.won,
            won_interval=wilson(self.won, deals),
            # A deal that the player wins may still be unknown to the solver.
            won_of_winnable_interval=wilson(self.won, max(won, self.won)),
        )


def _counts(values: pa.ChunkedArray | pa.Array) -> dict[float, int]:
    found = pc.value_counts(values.drop_null())
    return dict(zip(*(field.to_pylist() for field in found.flatten()), strict=True))


def _rounded(seconds: pa.ChunkedArray) -> pa.Array:
    """To three digits, or each would need a counter."""
    exact = seconds.to_numpy()
    scale = 10 ** (2 - np.floor(np.log10(np.maximum(exact, 1e-12))))
    return pa.array(np.rint(exact * scale) / scale)


def _add_examples(examples: list[str], names: pa.ChunkedArray) -> None:
    examples += names[: EXAMPLES - len(examples)].to_pylist()


def _win_rates(counts: dict[str, Counter[float]]) -> list[WinRate]:
    return [
        WinRate.of(int(value), *(counts[verdict][value] for verdict in VERDICTS))
        for value in sorted(set().union(*counts.values()))
    ]
