"""`simplesimon review`: the move that lost a game and why, or a won game against par."""

import argparse
import json
from collections.abc import Iterator

from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.move_files import opened
from simplesimon.cli.terminal import card_style, with_cards
from simplesimon.coach import FairReview, Mistake, Record, Review, fair_review, review
from simplesimon.coach.records import record_in
from simplesimon.deals import NamedDeal
from simplesimon.errors import InputError
from simplesimon.formats.pictures import picture_lines
from simplesimon.formats.solutions import game_members, thoughtful
from simplesimon.formats.text import counted
from simplesimon.solver.fair import Judged
from simplesimon.sources import STDIN


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s DEAL FILE [options]\n       %(prog)s FILE [options]"
    deal_options.add_deal(parser, optional=True)
    parser.add_argument(
        "file",
        metavar="FILE",
        help="the moves, won or not: our JSON or text, a study's solution cell or Freecell "
        "Solver's output; or a game saved by KPat, which needs no DEAL; - is standard input",
    )
    parser.add_argument(
        "--fair",
        action="store_true",
        help="in Scorpion, judge each move by what could be seen, and tell mistakes from luck",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_rules(parser)
    options.add_budget(parser)
    parser.epilog = (
        "Exit status: 0 with a whole review, 1 if a budget ran out, 2 if the input is unreadable "
        "or a move is illegal."
    )


def run(args: argparse.Namespace) -> int:
    if args.deal == args.file == STDIN:
        raise InputError("the deal and the moves cannot both come from standard input")
    if args.deal is None and (deal_options.game(args).hides_cards or args.file.isdecimal()):
        raise InputError("review needs a DEAL and a FILE of its moves, or a game saved by KPat")
    deal = None if args.deal is None else deal_options.read_one_deal(args)
    with opened(args.file) as file:
        record = record_in(file, deal, args.rules)
    game, name = record.start.game, deal.name if deal else ""
    is_fair = args.fair and game.hides_cards  # Where nothing is hidden, any review is fair.
    if is_fair:
        judged = fair_review(record.start, record.single_moves(), **options.budget(args))
        members, lines, is_whole = _fair_members(judged), _fair_lines(judged, record), True
    else:
        found = review(record, **options.budget(args))
        members, lines = found.to_dict(), _lines(found, record)
        is_whole = found.verdict == "winnable" or bool(found.mistakes or found.reason)
    if args.json:
        named = {"deal": name} if deal else {}
        print(json.dumps(named | members | game_members(game, fair=is_fair)))
    else:
        print(*lines, sep="\n")
        if not is_whole:
            print("A budget ran out before the review was done.")
        print(footnotes.note(NamedDeal(name, record.start)), end="")
    return int(not is_whole)


def _fair_mistakes(found: FairReview) -> Iterator[tuple[int, Judged, str]]:
    for number, each in enumerate(found.moves, 1):
        if each.mistake:
            fall = f"from {each.chance:.1%} to {max(each.chance - each.cost, 0):.1%}"
            why = f"{each.why} By what could be seen, it took the chance to win {fall}."
            yield number, each, why.lstrip()


def _fair_members(found: FairReview) -> dict[str, object]:
    mistakes: list[dict[str, object]] = [
        {
            "number": number,
            "move": each.move.to_dict(),
            "why": why,
            "cards": [str(card) for card in each.cards],
            "better": each.best and each.best.to_dict(),
        }
        for number, each, why in _fair_mistakes(found)
    ]
    return {"fair": True, **found.to_dict(), "mistakes": mistakes}


def _fair_lines(found: FairReview, record: Record) -> Iterator[str]:
    for number, each, why in _fair_mistakes(found):
        text = f"Move {number} was a mistake: {each.move}.\n{why}\nBetter: {each.best}.\n"
        yield with_cards(text, card_style())
    moves = counted(record.played, "move")
    if record.position.is_won:
        yield f"Won in {moves}."
    else:
        chance = f", with a chance of {found.chance:.1%}" * (found.verdict == "open")
        yield f"Verdict after {moves}: {found.verdict}{chance}."
    if not any(each.mistake for each in found.moves):
        yield "No move was a clear mistake."
    cost, luck = (100 * sum(getattr(x, key) for x in found.moves) for key in ("cost", "luck"))
    yield (
        f"The moves cost {cost:.1f} points of chance, "
        f"and the cards that turned up {'took' if luck < 0 else 'gave'} {abs(luck):.1f}."
    )


def _lines(found: Review, record: Record) -> Iterator[str]:
    for mistake in found.mistakes:
        yield from _mistake_lines(mistake, record)
    moves, known = counted(found.moves, "move"), thoughtful(record.start.game)
    if not found.won:
        yield f"Verdict after {moves}: {found.verdict}{known}."
    elif found.single_moves is None:
        yield f"Won in {moves}."
    else:
        yield f"Won in {moves}, which take {counted(found.single_moves, 'single move')}."
    if found.par:
        proof = "no win is shorter" if found.par.proved else "it is the shortest win known"
        yield f"Par is {found.par.moves}{known}: {proof}."
    if found.reason:
        yield f"No move was to blame: the game was lost from the start. {found.reason}"
    elif found.verdict == "winnable" and not found.won:
        yield "No move that stands is a mistake." if found.mistakes else "No move was a mistake."


def _mistake_lines(mistake: Mistake, record: Record) -> Iterator[str]:
    show = card_style()
    before = next(turn.before for turn in record.turns if turn.number == mistake.number)
    yield f"Before move {mistake.number}:\n"
    yield from picture_lines(before, show)
    fate = "lost the game, and was taken back" if mistake.taken_back else "lost the game"
    yield with_cards(f"\nMove {mistake.number} {fate}: {mistake.move}.", show)
    if mistake.written:
        yield f'The file has it as "{mistake.written}".'
    yield mistake.why
    verb = "was" if mistake.safe_moves == 1 else "were"
    safe = f"{mistake.safe_moves} of the {mistake.legal_moves} legal moves {verb} safe"
    yield with_cards(f"Better: {mistake.better}. {safe}.\n", show)
    if before.face_down or before.reserve:
        yield "This review saw the hidden cards, so that may have been bad luck and no mistake."
        yield "To judge each move by what could be seen, give --fair.\n"
