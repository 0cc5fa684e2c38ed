"""What `simplesimon solve` does and says for each deal."""

import argparse
from collections.abc import Iterator

from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.listing import Answer, unreadable
from simplesimon.cli.terminal import board_above, board_lines, card_style, error_text, with_cards
from simplesimon.errors import InputError
from simplesimon.formats.solutions import (
    game_members,
    move_lines,
    result_json,
    thoughtful,
    verdict_text,
)
from simplesimon.formats.text import printable
from simplesimon.games import Game, Position, game_named
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON
from simplesimon.solver import Cancel, Result, solve
from simplesimon.solver.other_rules import IF_SUITS_STAY
from simplesimon.solver.teaching import find_plan
from simplesimon.sources import BadDeal, NamedDeal

NOT_FOR_FC_SOLVE = "--format fc-solve needs Simple Simon with the standard rules or suits-may-stay"


def suits_fc_solve(game: Game) -> bool:
    return game in (SIMPLE_SIMON, game_named(SIMPLE_SIMON, "suits-may-stay"))


class Answerer:
    """Solves and describes deals as the arguments ask. Several threads may call it at once."""

    def __init__(self, args: argparse.Namespace, *, is_single: bool) -> None:
        self.cancel = Cancel()
        self.is_brief = args.format == "text" and not (is_single or args.moves)
        # Moves that nobody will see are not worth shortening.
        self.is_quick = args.quick or (self.is_brief and not args.shortest)
        self._args = args
        self._game = deal_options.game(args)
        self._budget = options.budget(args)
        self._is_single = is_single
        self._show = card_style()

    def __call__(self, deal: NamedDeal | BadDeal) -> Answer:
        if isinstance(deal, BadDeal):
            return unreadable(deal)
        if self._args.format == "fc-solve" and not suits_fc_solve(deal.position.game):
            return unreadable(BadDeal(deal.name, f"{deal.name}: {NOT_FOR_FC_SOLVE}"))
        result = self.solve(deal)
        answer = self.describe(deal, result)
        if self._args.certificates is None or result.verdict != "unwinnable":
            return answer
        from simplesimon.cli.solve_proofs import certify_in_folder

        try:
            fault = certify_in_folder(deal, result, self._args, self.cancel)
        except InputError as error:
            return answer._replace(errors=error_text(str(error)), least_status=2)
        if fault is None:
            return answer
        return answer._replace(errors=error_text(f"{deal.name}: {fault}"), least_status=1)

    def solve(self, deal: NamedDeal) -> Result:
        return solve(
            deal.position,
            quick=self.is_quick,
            shortest=self._args.shortest,
            cancel=self.cancel,
            jobs=self._args.jobs if self._is_single else 1,
            **self._budget,
        )

    def describe(self, deal: NamedDeal, result: Result) -> Answer:
        if self._args.format == "json":
            text = self._json(deal, result)
        elif self._args.format == "fc-solve":
            from simplesimon.formats.fc_solve_writer import VERIFIER_FORM, result_text

            text = result_text(deal.columns, result, VERIFIER_FORM).removesuffix("\n")
        elif self.is_brief:
            text = board_above(deal, self._show) + self.brief_line(deal.name, result)
            text += footnotes.own_rules(deal, self._game)
        else:
            text = "\n".join(self._page(deal, result)) + "\n" * (not self._is_single)
        if self._is_single and self._args.format == "text":
            return Answer([result.verdict], f"{text}\n{footnotes.note(deal, self._verdict)}")
        return Answer([result.verdict], text + "\n", remarks=footnotes.remarks(deal))

    def _verdict(self, position: Position) -> str:
        return solve(position, quick=True, **self._budget).verdict

    def brief_line(self, name: str, result: Result) -> str:
        is_bare = result.verdict == "winnable" and not self._args.shortest
        verdict = result.verdict if is_bare else verdict_text(result)
        return f"{printable(name)}: {verdict}{thoughtful(self._game, briefly=True)}"

    def _json(self, deal: NamedDeal, result: Result) -> str:
        more = game_members(deal.position.game)
        if result.verdict == "unwinnable" and not self.is_quick:
            more["reason"] = _reason(deal.position, result)
        return result_json(deal.name, result, **more)

    def _page(self, deal: NamedDeal, result: Result) -> Iterator[str]:
        yield from board_lines(deal, self._show)
        if result.moves:
            plan = find_plan(deal.position, result.moves)
            yield from move_lines(deal.position, result.moves, self._show, plan)
            yield ""
        yield f"Verdict: {verdict_text(result)}{thoughtful(self._game)}."
        if result.verdict == "unwinnable":
            yield with_cards(_reason(deal.position, result), self._show)
        if result.spent in options.BUDGET_FLAGS:
            yield f"A larger {options.BUDGET_FLAGS[result.spent]} may decide it."


def _reason(position: Position, result: Result) -> str:
    from simplesimon.solver.reasons import why_lost

    return why_lost(position).text + f" {IF_SUITS_STAY}" * bool(result.winnable_under)
