"""`simplesimon hint`: the next move and its reason, or a verdict on every move."""

import argparse
import json
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import get_args

from simplesimon.cards import Card
from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.listing import UNKNOWN, Answer, Listing, unreadable
from simplesimon.cli.terminal import board_above, card_style, with_cards
from simplesimon.coach import FairHint, Hint, Option, hint
from simplesimon.formats.solutions import game_members, thoughtful
from simplesimon.formats.text import counted, printable
from simplesimon.games import Game
from simplesimon.games.view import Guess
from simplesimon.solver import Cancel, Verdict, solve
from simplesimon.solver.fair import FAIR_POSITIONS, FairVerdict
from simplesimon.sources import BadDeal, NamedDeal, count_deals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deal_options.add_deals(parser)
    parser.add_argument(
        "--all", action="store_true", help="say of every legal move whether it still wins"
    )
    parser.add_argument(
        "--quick", action="store_true", help="shorten no win: the same verdicts, far sooner"
    )
    parser.add_argument(
        "--fair",
        action="store_true",
        help="in Scorpion, use only what a player sees, and give the chance; a board with ?? "
        f"implies it (--max-positions is then {FAIR_POSITIONS:,} by default)",
    )
    parser.set_defaults(takes_unknown=True)
    parser.add_argument(
        "--json", action="store_true", help="one JSON object for each deal, a line each"
    )
    options.add_rules(parser)
    options.add_jobs(parser)
    options.add_budget(parser)
    parser.epilog = (
        "Exit status: 0 with every verdict, 1 if one is unknown, 2 if a deal is unreadable."
    )


def run(args: argparse.Namespace) -> int:
    show, cancel, budget = card_style(), Cancel(), options.budget(args)
    deals = deal_options.read_deals(args)
    head = list(islice(deals, 2))
    is_alone = len(head) == 1

    def answer(deal: NamedDeal | BadDeal) -> Answer:
        if isinstance(deal, BadDeal):
            return unreadable(deal)
        game = deal.position.game
        if isinstance(deal.position, Guess) or (args.fair and game.hides_cards):
            return fair_answer(
                deal, hint(deal.position.view(), all=args.all, cancel=cancel, **budget)
            )
        found = hint(deal.position, all=args.all, quick=args.quick, cancel=cancel, **budget)
        if args.json:
            text = json.dumps({"deal": deal.name, **found.to_dict(), **game_members(game)})
        else:
            text = board_above(deal, show) + "\n".join(_lines(found, game, show))
            text = text if is_alone else f"{printable(deal.name)}:\n{text}\n"
        is_open = any(option.verdict == UNKNOWN for option in found.options or ())
        return Answer([found.verdict], text + "\n", "", int(is_open), footnotes.remarks(deal))

    def fair_answer(deal: NamedDeal, found: FairHint) -> Answer:
        if args.json:
            members = game_members(deal.position.game, fair=True)
            text = json.dumps({"deal": deal.name, **found.to_dict(), **members})
        else:
            unseen = deal.position.view().unseen
            text = board_above(deal, lambda card: "??" if card in unseen else show(card))
            text += with_cards("\n".join(_fair_lines(found)), show)
            text = text if is_alone else f"{printable(deal.name)}:\n{text}\n"
        return Answer([found.verdict], text + "\n", "", 0, footnotes.remarks(deal))

    if is_alone:
        status = answer(head[0]).show()
        if not args.json and isinstance(head[0], NamedDeal):
            note = footnotes.note(head[0], lambda kpat: solve(kpat, quick=True, **budget).verdict)
            print(note, end="")
        return status
    game = deal_options.game(args)
    is_fair = game.hides_cards and (
        args.fair or any(isinstance(x, NamedDeal) and isinstance(x.position, Guess) for x in head)
    )
    outcomes, remark = (FairVerdict, "") if is_fair else (Verdict, thoughtful(game))
    listing = Listing(get_args(outcomes), count_deals(args.deals), args.jobs, not args.json, remark)
    return listing.show(answer, chain(head, deals), cancel.cancel)


def _lines(found: Hint, game: Game, show: Callable[[Card], str]) -> Iterator[str]:
    yield f"Verdict: {found.verdict}{thoughtful(game)}."
    advice = f"Next: {found.move}. " if found.move else ""
    yield with_cards(advice + found.reason, show)
    if found.line:
        aim, moves = found.plan[0]
        yield f"Aim: {aim}, in {counted(len(moves), 'move')}."
    if found.options:
        yield ""
    for option in found.options or ():
        yield with_cards(f"  {option.move!s:<36} {_outcome(option)}", show)


def _fair_lines(found: FairHint) -> Iterator[str]:
    outlook = {
        "open": f"open: following these hints wins {_percent(found.chance)} of such games",
        "winnable": "winnable, wherever the hidden cards lie",
        "unwinnable": "unwinnable",
    }
    yield f"Verdict: {outlook[found.verdict]}."
    yield (f"Next: {found.move}. " if found.move else "") + found.reason
    if found.options:
        yield ""
    for move, chance, mistake in found.options or ():
        yield f"  {move!s:<36} {_percent(chance):>6}{'  a mistake' * mistake}"


def _percent(chance: float) -> str:
    return "<0.1%" if 0 < chance < 0.001 else f"{chance:.1%}"


def _outcome(option: Option) -> str:
    if option.length is not None:
        return f"wins in {counted(option.length, 'move')}"
    return "loses" if option.verdict == "unwinnable" else option.verdict
