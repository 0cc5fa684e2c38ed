import re

import pytest
from playwright.sync_api import expect

from simplesimon import deal, review, solve
from simplesimon.coach import hint
from simplesimon.coach.choices import list_choices, tidy_up
from web.boards import (
    CROSSED_SUITS,
    LOST_DEAL,
    ONE_MOVE_LEFT,
    STUCK,
    board,
    card_name,
    losing_game,
    move_name,
    verdict,
)
from web.records import after, played, positions_along, released_save

START = deal(116)
LOST = "No: you can still move, but the game is lost."
NO_ANSWER = "No answer yet: the coach does not know if this can be won."

# Stands between the page and its real workers. It can hold questions back, or starve those that
# have a time limit.
GATE = """{
    const post = Worker.prototype.postMessage;
    window.gate = { mode: "open", held: [] };
    Worker.prototype.postMessage = function (message) {
        if (!message.question?.board) return post.call(this, message);
        if (gate.mode === "shut") return gate.held.push(() => post.call(this, message));
        if (gate.mode === "starve" && message.question.timeout < 1000) {
            message.question.maxPositions = 1;
        }
        post.call(this, message);
    };
}"""
OPEN_GATE = "() => { gate.mode = 'open'; gate.held.splice(0).forEach((send) => send()); }"

WALK_THE_REVIEW = """() => {
    const slider = document.getElementById("review-slider");
    return Array.from({ length: Number(slider.max) + 1 }, (_, index) => {
        slider.value = index;
        slider.dispatchEvent(new Event("input"));
        return document.getElementById("review-text").textContent;
    });
}"""


def set_gate(player, mode):
    player.page.evaluate("(mode) => { gate.mode = mode; }", mode)


def review_texts(player):
    player.press("v")
    player.sees_review()
    return player.page.evaluate(WALK_THE_REVIEW)


def has_focus_in(player, selector):
    player.page.wait_for_function("(it) => document.activeElement.closest(it)", arg=selector)


def until_tidying():
    """The first moves of a win on deal 116, and those that Finish then plays."""
    moves = solve(START).moves
    return next(
        (moves[:count], rest)
        for count, position in enumerate(positions_along(START, moves))
        if (rest := tidy_up(position))
    )


@pytest.fixture(scope="module")
def lost():
    """The moves of a lost game on deal 116, and the last position that could be won."""
    position, moves = losing_game()
    for move in moves[:-4]:
        position = position.play(move)
    return moves, position


def test_a_loss_is_explained_and_the_coach_goes_back_to_just_before_it(visit, lost):
    moves, last_winnable = lost
    player = visit(stored=played(116, moves))
    player.button("Hint").click()
    answer = hint(after(START, moves))
    expect(player.message).to_have_text(LOST)
    in_words = re.sub(r"\b[2-9ATJQK][CDHS]\b", lambda at: f"the {card_name(at[0])}", answer.reason)
    expect(player.page.locator("#message-detail")).to_have_text(in_words, ignore_case=True)
    expect(player.page.locator(".card.blamed")).to_have_count(len(answer.cards))
    player.button("Back to last winnable").press("Enter")
    player.sees(last_winnable)
    has_focus_in(player, "#table")
    expect(player.message).to_contain_text("threw the game away")
    expect(player.card(moves[-4].card)).to_have_class(re.compile("blamed"))
    player.button("Why?").press("Enter")
    expect(player.review).to_contain_text("This threw the game away. That ")
    player.button("Can I win?").click()
    expect(player.announcer).to_contain_text("Yes, you can still win.")


def test_the_review_finds_the_losing_move_and_changes_nothing_until_asked(visit, lost):
    moves, last_winnable = lost
    player = visit(stored=played(116, moves))
    end = after(START, moves)
    player.button("Review").click()
    [mistake] = review(START, moves).mistakes
    safe = re.compile(f"{mistake.legal_moves} possible moves, (only )?{mistake.safe_moves} w")
    expect(player.review).to_contain_text(f"This threw the game away. {mistake.why}")
    expect(player.review).to_contain_text(safe)
    player.sees(last_winnable)
    for card in mistake.cards:
        expect(player.card(card)).to_have_class(re.compile("blamed"))
    player.button("Better move").click()
    expect(player.card(mistake.better.card)).to_have_class(re.compile("hinted"))
    bars = player.page.locator("#review-bars i").evaluate_all(
        "(bars) => bars.map((bar) => bar.dataset.verdict)"
    )
    assert bars == ["winnable"] * (len(moves) - 4) + ["mistake"] + ["unwinnable"] * 4
    player.drag(moves[-4])
    player.button("Done").click()
    player.sees(end)
    has_focus_in(player, "#table")
    player.press("v")
    player.sees(last_winnable)
    player.press("Home", "ArrowRight")
    player.button("Play from here").click()
    player.sees(START.play(moves[0]))
    player.sees_figures(moves=1)


def test_a_mistake_that_was_taken_back_is_summed_up_and_can_be_tried_again(visit, lost):
    moves, last_winnable = lost
    win = solve(last_winnable).moves
    player = visit(stored=played(116, moves, cursor=len(moves) - 4), settings={"tap": "pick"})
    player.rush(win)
    summary = (
        rf"^1 mistake, taken back\. No help\. Won in {len(moves) - 4 + len(win)} moves\. Par is \d+"
    )
    expect(player.message).to_have_text(re.compile(summary))
    assert player.records("result")[0]["mistakes"] == 1
    player.button("Review the game").click()
    expect(player.review).to_contain_text(f"Move {len(moves) - 3}, taken back")
    player.button("Try again").click()
    expect(player.message).to_contain_text("keeps the game winnable")
    player.sees(last_winnable)
    player.button("Back to game").click()
    expect(player.review).to_contain_text("taken back")


def test_an_aim_can_come_alone_and_stays_until_the_player_meets_it(visit):
    first, second, *_ = hint(START).plan
    player = visit(116, settings={"aimFirst": True, "tap": "pick"})
    player.press("h")
    expect(player.message).to_contain_text(f"Aim: {first.aim}.", ignore_case=True)
    expect(player.page.locator(".hinted")).to_have_count(0)
    player.rush(first.moves[:1])
    expect(player.message).to_have_text(f"Aim: {first.aim}.", ignore_case=True)
    player.rush(first.moves[1:])
    expect(player.message).to_have_text("You reached the aim, and you can still win.")
    player.button("Next aim").click()
    player.button("Show a move").press("Enter")
    expect(player.card(second.moves[0].card)).to_have_class(re.compile("hinted"))
    expect(player.message).to_contain_text(f"Aim: {second.aim}.", ignore_case=True)


def test_the_verdict_can_be_always_on_and_destinations_marked(visit, lost):
    moves, last_winnable = lost
    settings = {"watch": True, "markDestinations": True, "tap": "pick"}
    player = visit(stored=played(116, moves[:-4]), settings=settings)
    expect(player.message).to_have_text("Yes, you can still win.")
    bad = moves[-4]
    player.page.mouse.click(*player.spot_of(bad.card))
    for move, steps in list_choices(last_winnable):
        if move.card == bad.card:
            end = player.page.locator(f"[data-column='{move.target + 1}'] > :last-child")
            expect(end).to_have_attribute("data-verdict", verdict(after(last_winnable, steps)))
    player.page.mouse.click(*player.end_of(bad.target))
    expect(player.message).to_contain_text(re.compile("the game is lost|No legal move"))


def test_every_move_of_finish_is_reviewed_and_redone_under_its_own_name(visit):
    moves, rest = until_tidying()
    player = visit(stored=played(116, moves))
    player.button("Can I win?").click()
    expect(player.message).to_have_text("Yes, you can still win.")
    player.button("Finish").press("Enter")
    player.sees_victory()
    has_focus_in(player, "#victory")
    assert player.statistics()["ownWins"] == "1"

    line = [*moves, *rest]
    positions = positions_along(START, line)
    names = [
        move_name(at, move.card, move.target) for at, move in zip(positions, line, strict=False)
    ]
    player.press("u")
    player.sees(positions[-2])
    has_focus_in(player, "#table")
    player.press("y")
    expect(player.announcer).to_contain_text(names[-1], ignore_case=True)
    texts = [text.lower().partition(". ")[0] for text in review_texts(player)]
    assert texts[:-1] == [f"move {number}: {name}" for number, name in enumerate(names, 1)]
    player.button("Done").press("Enter")
    has_focus_in(player, "#victory")


def test_a_finish_that_version_1_saved_as_one_turn_is_taken_apart(visit):
    moves, rest = until_tidying()
    player = visit(stored=released_save(116, [*([move] for move in moves), rest], won=True))
    player.sees_victory()
    player.press("u")
    player.sees(after(START, [*moves, *rest[:-1]]))


def test_the_coach_wins_in_just_as_many_moves_as_the_review_says(visit):
    start = deal("ms617")
    player = visit(stored=played("ms617", solve(start, quick=True).moves[:9]))

    def distance():
        expect(player.review).to_contain_text("here in")
        return int(re.search(r"here in (\d+)", player.review.inner_text())[1])

    player.press("v")
    promised = distance()
    player.press("Escape")
    for count in range(10, 14):
        player.press("h")
        player.page.wait_for_selector(".hinted")
        player.press("h")
        player.sees_figures(moves=count)
    assert len(player.save()["hints"][0]["moves"]) == promised
    player.reload()
    player.press("v")
    assert distance() == promised - 4
    player.press("ArrowLeft")
    assert distance() == promised - 3


def test_a_suit_finished_in_a_lost_game_gets_no_gold_bar(visit):
    start = board(
        "KS KD QD JD",
        "2S 4S AS",
        "2H 4H AH",
        "QS KH",
        "QH 5H",
        "6S 3S",
        "6H 3H",
        "8S 9S TS JS 7S",
        "8H 9H TH JH 7H",
        "5S TD 9D 8D 7D 6D 5D 4D 3D 2D AD",
    )
    [finishing] = [move for move in start.legal_moves() if start.play(move).cleared_suits == "CD"]
    assert verdict(start) == "unwinnable"
    player = visit(start)
    player.play(start, [finishing])
    assert [text.partition(". ")[2] for text in review_texts(player)] == [
        "This position cannot be won.",
        "The position that you began with was already lost.",
    ]
    expect(player.page.locator("#review-bars .suit-finished")).to_have_count(0)


def test_a_deal_lost_from_the_start_is_said_to_be_and_no_move_is_told_apart(visit):
    player = visit(STUCK)
    expect(player.message).to_have_text("No legal move is left.")
    player.start_deal(LOST_DEAL)
    player.play(deal(LOST_DEAL), deal(LOST_DEAL).legal_moves()[:1])
    player.press("c")
    expect(player.message).to_contain_text("This deal could not be won from the start")
    expect(player.page.locator("#message-actions")).to_have_text("New game")


def test_every_position_after_a_lost_one_is_lost_at_once(visit, lost):
    moves, _ = lost
    player = visit(stored=played(116, moves, cursor=len(moves) - 3), script=GATE)
    player.press("c")
    expect(player.message).to_contain_text(LOST)
    set_gate(player, "shut")
    player.press("y", "y")
    player.sees(after(START, moves[:-1]))
    player.press("c")
    expect(player.message).to_have_text(LOST)


def test_no_answer_leans_neither_way_and_the_coach_can_think_on(visit):
    player = visit(116, script=GATE)
    set_gate(player, "starve")
    for key in "cabh":
        player.press("r")
        expect(player.message).to_contain_text("Build each suit")
        player.press(key)
        expect(player.message).to_have_text(NO_ANSWER)
    assert not player.save()["helped"]
    player.button("Think longer").click()
    expect(player.button("Play it")).to_be_visible()


def test_the_review_can_think_longer_too(visit):
    player = visit(stored=played(116, solve(START).moves[:2]), script=GATE)
    set_gate(player, "starve")
    assert all(NO_ANSWER in text for text in review_texts(player))
    player.button("Think longer").click()
    expect(player.page.locator("#review-bars [data-verdict=winnable]")).to_have_count(3)
    expect(player.review).to_contain_text("It can be won from here.")
    expect(player.button("Think longer")).to_be_hidden()


def test_a_move_does_not_wait_for_the_solver_and_a_late_hint_disturbs_nothing(visit):
    player = visit(116, script=GATE, settings={"tap": "pick"})
    set_gate(player, "shut")
    player.press("h")
    expect(player.message).to_contain_text("hinking")
    position = player.play(START, solve(START).moves[:1])
    player.page.evaluate(OPEN_GATE)
    player.press("c")
    expect(player.message).to_have_text("Yes, you can still win.")
    expect(player.announcer).not_to_contain_text("Hint")

    set_gate(player, "shut")
    player.press("h")
    held = position.legal_moves()[0].card
    player.card(held).press("Enter")
    player.page.evaluate(OPEN_GATE)
    expect(player.button("Play it")).to_be_visible()
    expect(player.card(held)).to_have_class(re.compile("held"))


def test_a_hint_says_what_it_achieves_and_plays_after_its_card_was_put_back(visit):
    player = visit(ONE_MOVE_LEFT)
    player.button("Hint").click()
    expect(player.message).to_have_text(
        "Aim: sort the spades. Move the 6 of spades to the 7 of spades. It wins the game."
    )
    player.press("2", "Escape")
    player.button("Play it").click()
    player.sees_victory()


def test_auto_play_stops_at_any_input(visit):
    player = visit(116, settings={"pace": "fast"})
    player.page.clock.install()
    button = player.button("Auto Play")
    for interrupt in (
        lambda: player.press("x"),
        lambda: player.page.mouse.click(5, 400),
        button.click,
    ):
        before = player.page.inner_text("#moves")
        button.click()
        expect(player.page.locator("#moves")).not_to_have_text(before)
        expect(player.message).to_contain_text(
            re.compile(r"^Aim: .*\. Move the \w+ of \w+ to .*\. It ")
        )
        interrupt()
        expect(button).to_have_attribute("aria-pressed", "false")
        moves = player.page.inner_text("#moves")
        player.page.clock.fast_forward("01:00")
        player.press("c")
        expect(player.message).to_have_text("Yes, you can still win.")
        player.sees_figures(moves=moves)


def test_a_solver_that_could_not_be_fetched_is_tried_again(visit):
    player = visit(stored=played(116, solve(START).moves[:1]))
    player.page.route("**/*.wasm*", lambda route: route.fulfill(body="<!doctype html>"))
    player.reload()
    player.press("h")
    expect(player.message).to_contain_text("The solver could not run.")
    expect(player.notices).to_contain_text("The solver could not run.")
    player.page.unroute_all()
    player.button("Try again").click()
    expect(player.button("Play it")).to_be_visible()
    expect(player.notices).not_to_contain_text("The solver could not run.")


def test_without_webassembly_the_page_says_so_and_a_saved_game_goes_on(visit):
    first, second = solve(START).moves[:2]
    script = "delete globalThis.WebAssembly"
    player = visit(116, stored=played(116, [first]), script=script)
    expect(player.notices).to_contain_text("no WebAssembly")
    player.play(START.play(first), [second])
    player.press("h")
    expect(player.message).to_contain_text("no WebAssembly")
    assert player.save()["cursor"] == 2

    newcomer = visit(script=script, wait=False)
    expect(newcomer.message).to_contain_text("no WebAssembly")
    newcomer.paste(str(CROSSED_SUITS))
    newcomer.sees(CROSSED_SUITS)
