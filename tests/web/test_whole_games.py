"""A whole game, won in each way that there is to play."""

from playwright.sync_api import expect

from simplesimon import deal, solve
from web.records import history, played

DEAL = 116
START = deal(DEAL)


def test_by_dragging(visit):
    player = visit(DEAL)
    moves = solve(START).moves
    player.play(START, moves)
    player.sees_victory()
    player.sees_figures(wins=1, moves=len(moves))
    assert player.statistics()["ownWins"] == "1"


def test_by_taps_alone(visit):
    player = visit(DEAL, size=(360, 640), has_touch=True, settings={"tap": "pick"})
    player.play(START, solve(START).moves, player.tap_twice)
    player.sees_victory()


def test_by_keyboard_alone(visit):
    player = visit(DEAL)
    position = START
    for move in solve(START).moves:
        player.type_move(position, move)
        position = position.play(move)
    player.sees_victory()
    expect(player.announcer).to_contain_text("You won!")


def test_by_hints_alone_across_undos_and_reloads(visit):
    player = visit(DEAL)
    for count, interruption in ((5, "undo"), (6, "reload"), (11, "undo"), (12, "reload")):
        player.follow_hints(count)
        if interruption == "undo":
            player.press("u", "u")
        else:
            player.reload()
    player.follow_hints(200)
    player.sees_victory()
    line = history(player.save())
    assert len({frozenset(position.columns) for position in line}) == len(line)
    figures = player.statistics()
    assert (figures["games"], figures["ownWins"], figures["helpedWins"]) == ("1", "0", "1")


def test_by_auto_play(visit):
    """It plays the hints, so the end of a game will do. Here alone the cards glide and fly."""
    stored = played(DEAL, solve(START).moves[:-6])
    player = visit(stored=stored, settings={"pace": "fast"}, reduced_motion="no-preference")
    player.button("Auto Play").click()
    player.sees_victory(timeout=300_000)
    expect(player.button("Auto Play")).to_have_attribute("aria-pressed", "false")
    expect(player.page.locator(".foundation.finished")).to_have_count(4)
    player.sees_figures(wins=0)
    player.open_statistics()
    expect(player.page.locator("#statistics-auto")).to_contain_text("1 game that Auto Play")
