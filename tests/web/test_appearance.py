from pathlib import Path

import pytest
from playwright.sync_api import expect

from simplesimon import deal
from web.boards import LONG_COLUMN, LOST_DEAL, ONE_MOVE_LEFT
from web.finger import Finger, middle
from web.player import link_to
from web.screens import DESK, LONG_SCORPION, PHONE, SIDEWAYS, TABLET

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# What is wrong with the page: a mark that is small, off the screen or under something else.
FAULTS = """() => {
    const faults = [];
    const check = (owner, part, points) => {
        const box = part.getBoundingClientRect();
        const name = owner.ariaLabel ?? owner.textContent;
        if (box.left < 0 || box.right > innerWidth || box.top < 0 || box.bottom > innerHeight)
            faults.push(`${name} is off the screen`);
        for (const [x, y] of points) {
            const top = document.elementFromPoint(box.x + x * box.width, box.y + y * box.height);
            if (!owner.contains(top)) faults.push(`${name} is covered`);
        }
        return box;
    };
    for (const card of document.querySelectorAll(".table [data-card]")) {
        const corners = [[0.15, 0.15], [0.85, 0.85]];
        const rank = card.querySelector(".rank");
        const rankBox = check(card, rank, corners);
        const suitBox = check(card, card.querySelector(".index svg"), corners);
        check(card, card, []);
        if (parseFloat(getComputedStyle(rank).fontSize) < 14 || suitBox.height < 11)
            faults.push(`${card.ariaLabel} is too small`);
        if (rankBox.right > suitBox.left + 0.5) faults.push(`${card.ariaLabel} is crowded`);
    }
    for (const button of document.querySelectorAll("nav button, #message button, .notice button")) {
        if (button.checkVisibility()) check(button, button, [[0.5, 0.5]]);
    }
    for (const each of document.querySelectorAll(".score dd")) check(each, each, [[0.5, 0.5]]);
    for (const label of document.querySelectorAll(".dock span, dt, #deal-name, .lane-name")) {
        if (parseFloat(getComputedStyle(label).fontSize) < 12)
            faults.push(`${label.textContent} is too small`);
    }
    const numbers = [...document.querySelectorAll(".outline:not([hidden]) .lane-name")];
    if (!numbers.every((each) => each.checkVisibility())) faults.push("a column has no number");
    const coach = document.querySelector(".coach");
    if (coach.scrollHeight > coach.clientHeight) faults.push("the coach's words are cut off");
    return faults;
}"""


# What is too small for a finger, or would make an iPhone zoom in.
TOO_SMALL = """(within) => [...document.querySelectorAll(within)]
    .flatMap((part) => [...part.querySelectorAll("button, select, summary, textarea, input")])
    .filter((control) => control.checkVisibility() && !control.matches(".place"))
    .filter((control) => {
        const { width, height } = (control.closest(".switch") ?? control).getBoundingClientRect();
        const isField = control.matches("select, textarea, [type=text]");
        const type = parseFloat(getComputedStyle(control).fontSize);
        return Math.min(width, height) < 43.9 || (isField && type < 16);
    }).map((control) => control.outerHTML.slice(0, 90))"""


def resize(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize(
    ("what", "screens"),
    [
        (deal(116), [PHONE, SIDEWAYS, TABLET, DESK]),
        (LONG_COLUMN, [PHONE, SIDEWAYS, TABLET, DESK]),
        (deal(1, game="scorpion"), [PHONE, SIDEWAYS, TABLET, DESK]),
        (LONG_SCORPION, [PHONE, TABLET, DESK]),
    ],
    ids=["fresh", "20 cards", "Scorpion", "34 cards"],
)
def test_every_card_is_readable_and_every_button_reachable(visit, what, screens):
    player = visit(what, **PHONE)
    player.sees(what)
    for screen in screens:
        resize(player, screen["size"])
        assert player.page.evaluate(FAULTS) == [], screen
        assert player.page.evaluate(TOO_SMALL, "header, nav") == [], screen


def test_the_reason_for_a_loss_leaves_the_cards_and_the_way_out_in_sight(visit):
    player = visit(LOST_DEAL, **PHONE)
    player.press("c")
    player.page.wait_for_selector(".blamed")
    assert player.page.locator("#message").bounding_box()["height"] < PHONE["size"][1] / 4
    for screen in (PHONE, SIDEWAYS):
        resize(player, screen["size"])
        assert player.page.evaluate(FAULTS) == [], screen

    player.fill_storage()
    player.press("+", "-")
    expect(player.button("Export")).to_be_visible()
    for screen in (SIDEWAYS, PHONE):
        resize(player, screen["size"])
        faults = player.page.evaluate(FAULTS)
        assert [each for each in faults if " of " not in each] == [], screen


@pytest.mark.parametrize(
    ("theme", "screen", "game"), [("light", DESK, "simple-simon"), ("dark", PHONE, "scorpion")]
)
def test_axe_finds_nothing_and_a_finger_can_press_everything(visit, theme, screen, game):
    if not AXE.exists():
        pytest.skip("axe-core is missing: run scripts/npm-tools")
    settings = {"fourColours": theme == "dark", "difficulty": "easy"}
    player = visit(game=game, **screen, color_scheme=theme, settings=settings)
    page = player.page

    def check(part="html"):
        expect(page.locator(part)).to_be_visible()
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {AXE.read_text()} }}")
        # To preload style sheets, axe would use inline styles, which the policy forbids.
        violations = page.evaluate(
            """async (of) => (await axe.run(of, { preload: false, resultTypes: ["violations"] }))
                .violations.map(({ id, nodes: [node] }) => [id, node.html, node.failureSummary])""",
            part,
        )
        assert violations == []
        if screen is PHONE:
            within = "header, .coach, .victory, dialog"
            assert page.evaluate(TOO_SMALL, within) == []

    player.press("h")
    page.wait_for_selector(".hinted")
    check()
    if screen is PHONE:
        player.button("Menu").click()
        check("#menu")
        player.press("Escape")
    for key in "neso?ip":
        player.press(key)
        check("dialog[open]")
        player.press("Escape")
    player.press("i")
    page.get_by_label("Elsewhere").check()
    check("#editor")
    player.button("Enter the cards").press("Enter")
    check("#editor")
    player.press("Escape", "h", "v")
    check("#review")
    player.open(page.url.partition("?")[0] + link_to(ONE_MOVE_LEFT))
    player.button("Finish").click()
    player.sees_victory()
    check("main")


def test_the_menu_of_a_phone_opens_tools_and_closes_without_playing_a_card(visit):
    player = visit(116, **PHONE)
    finger, menu = Finger(player), player.button("Menu")
    finger.tap(middle(menu))
    finger.tap(middle(player.button("Zoom in")))
    expect(player.announcer).to_contain_text("Zoom 120%")
    expect(menu).to_have_attribute("aria-expanded", "true")
    finger.tap(player.spot_of("7S"))
    expect(menu).to_have_attribute("aria-expanded", "false")
    player.sees(deal(116))

    menu.press("Enter")
    player.button("Settings").press("Enter")
    expect(player.page.locator("#settings")).to_be_visible()
    player.press("Escape")
    expect(menu).to_be_focused()


def test_colours_zoom_and_fullscreen(visit):
    player = visit(116)
    page = player.page

    def suit_colours():
        return {
            player.card(f"A{suit}").evaluate("(card) => getComputedStyle(card).color")
            for suit in "CDHS"
        }

    assert len(suit_colours()) == 2
    player.button("Settings").click()
    page.get_by_label("Four-colour suits").check()
    page.get_by_label("Dark").check()
    player.press("Escape")
    width = player.card("AS").bounding_box()["width"]
    player.button("Zoom in").click()
    player.reload()
    assert len(suit_colours()) == 4
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.card("AS").bounding_box()["width"] > width
    player.card("8H").scroll_into_view_if_needed()
    expect(player.card("8H")).to_be_in_viewport(ratio=0.95)

    player.button("Fullscreen").click()
    page.wait_for_function("() => document.fullscreenElement !== null")
    expect(player.button("Fullscreen")).to_have_attribute("aria-pressed", "true")

    # As on an iPhone.
    page.add_init_script("delete Document.prototype.fullscreenEnabled")
    player.reload()
    expect(player.button("Fullscreen")).to_be_hidden()
