"""Positions, and the many ways in which people and programs write them down."""

import json
import random
from functools import cache
from itertools import zip_longest

from positions import stacked_runs

from simplesimon import Position, board_text, deal
from simplesimon.cards import SUIT_NAMES, SUIT_SYMBOLS
from simplesimon.formats.pictures import picture_lines

EMOJI = "\ufe0f"  # It asks for a suit in colour, and takes no room.
RANK_WORDS = "- ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905


def ten(card):
    return str(card).replace("T", "10")


SPELLINGS = {
    "plain": str,
    "tens": ten,
    "lower case": lambda card: ten(card).lower(),
    "zero for ten": lambda card: str(card).replace("T", "0"),
    "symbols": lambda card: ten(card)[:-1] + SUIT_SYMBOLS[card.suit] + EMOJI,
    "suit first": lambda card: str(card)[::-1],
    "symbol first": lambda card: SUIT_SYMBOLS[card.suit] + ten(card)[:-1],
    "numbers": lambda card: f"{card.rank}{card.suit}",
    "suit and number": lambda card: f"{card.suit}{card.rank}",
    "two digits": lambda card: f"{card.suit.lower()}{card.rank:02}",
    "spaced": lambda card: f"{ten(card)[:-1]} {SUIT_SYMBOLS[card.suit]}",
    "words": lambda card: f"{RANK_WORDS[card.rank]} of {SUIT_NAMES[card.suit]}",
    "capitals": lambda card: f"{ten(card)[:-1]} of {SUIT_NAMES[card.suit].title()}",
    "Unicode": lambda c: chr(0x1F0A0 + 16 * "SHDC".index(c.suit) + c.rank + (c.rank > 11)),
    "brackets": lambda card: f"[{card}]",
    "parentheses": lambda card: f"({ten(card)})",
    "full width": lambda card: "".join(chr(ord(char) + 0xFEE0) for char in str(card)),
}


def piles(position, spell=str):
    return [
        [f"<{card}>" if card in position.face_down else spell(card) for card in column]
        for column in position.columns
    ]


def finish(position, lines):
    reserve = [f"Reserve: {' '.join(map(str, position.reserve))}"] * bool(position.reserve)
    return "".join(line + "\n" for line in [*lines, *reserve])


def columns(position, spell=str, *, label="", between=" ", empty=""):
    lines = (between.join(pile) or empty for pile in piles(position, spell))
    return finish(position, (label.format(n) + line for n, line in enumerate(lines, 1)))


def picture(position, spell=str, *, between=" ", align="<", gap="", numbers=None, edge=""):
    """`align` is that of `format`, or None for cells as wide as they come."""
    rows = list(zip_longest(*piles(position, spell), fillvalue=gap))
    if numbers:
        rows.insert(0, [numbers.format(n + 1) for n in range(position.game.width)])
    width = max(len(cell.replace(EMOJI, "")) for row in rows for cell in row)

    def padded(cell):
        return format(cell, f"{align}{width + cell.count(EMOJI)}") if align else cell

    lines = (edge + between.join(map(padded, row)) + edge for row in rows)
    return finish(position, (line.rstrip(" ") for line in lines))


def squeezed(position):
    rows = zip_longest(*piles(position), fillvalue="")
    return finish(position, (" ".join(filter(None, row)) for row in rows))


def solvitaire(position):
    tops = [f"K{suit}" if suit in position.cleared_suits else "[]" for suit in "CHSD"]
    rows = [list(row) for row in zip_longest(*piles(position, ten), fillvalue="")]
    rows[0] = [cell or "[]" for cell in rows[0]]
    lines = ["--- Foundations ---------", tops, "--- Tableau Piles -------", *rows, "=" * 35]
    return finish(position, (x if isinstance(x, str) else "\t".join(x) + "\t" for x in lines))


def markdown(position):
    head, _, rest = picture(position, between=" | ", numbers="{}", edge="|").partition("\n")
    return f"{head}\n{'|---' * position.game.width}|\n{rest}"


def row_numbers(position):
    head, *rows = picture(position, between="  ", numbers="{}").splitlines()
    rows = [row if ":" in row else f"{number:>2}  {row}" for number, row in enumerate(rows, 1)]
    return "\n".join([f"    {head}", *rows])


def quoted(text, marks="> "):
    return "".join(f"{marks}{line}".rstrip() + "\n" for line in ["Can I win?", *text.splitlines()])


def page_json(position):
    return json.dumps(
        {
            "game": position.game.family,
            "columns": [list(map(str, column)) for column in position.columns],
            "reserve": list(map(str, position.reserve)),
            "faceDown": sorted(map(str, position.face_down)),
        },
        indent=1,
    )


# These say what their lines are, so they must read without a word.
SURE = {
    "our text": board_text,
    "our picture": lambda p: "\n".join(picture_lines(p)),
    "our JSON": lambda p: json.dumps(p.to_dict()),
    "one line": str,
    "row": lambda p: f"my deal\t{p}\n",
    "the page's JSON": page_json,
    "Python's repr": lambda p: repr(p.to_dict()),
    "colons": lambda p: columns(p, label=": "),
    "C1:": lambda p: columns(p, SPELLINGS["suit and number"], label="C{}: "),
    "Column 1:": lambda p: columns(p, SPELLINGS["words"], label="Column {}: ", between=", "),
    "Pile 1": lambda p: columns(p, ten, label="Pile {} - ", empty="(empty)"),
    "C1 in a cell": lambda p: columns(p, label="C{},", between=","),
    "Column #1": lambda p: columns(p, label="- Column #{}: ", empty="<empty>"),
    "labels with counts": lambda p: columns(p, label="Cascade {} (3 cards) -> "),
    "labels above": lambda p: columns(p, label="Column {}:\n"),
    "numbered picture": lambda p: picture(p, ten, between="  ", numbers="{}"),
    "right-aligned picture": lambda p: picture(p, ten, align=">", numbers="{}"),
    "centred picture": lambda p: picture(p, ten, between="  ", align="^", numbers="C{}"),
    "picture in words": lambda p: picture(p, SPELLINGS["words"], between="  ", numbers="Col {}"),
    "CSV with a heading": lambda p: picture(p, between=",", align=None, numbers="Column {}"),
    "Markdown": markdown,
    "row numbers": row_numbers,
    "quoted picture": lambda p: quoted("\n".join(picture_lines(p)), ">> "),
}

# These leave it to the reader, which may refuse.
UNSURE = {
    **{f"columns, {name}": lambda p, s=spell: columns(p, s) for name, spell in SPELLINGS.items()},
    **{f"picture, {name}": lambda p, s=spell: picture(p, s) for name, spell in SPELLINGS.items()},
    "1.": lambda p: columns(p, label="{}. "),
    "bare numbers": lambda p: columns(p, label="{}\t", between="\t"),
    "bullets": lambda p: columns(p, label="- "),
    "columns in a spreadsheet": lambda p: columns(p, between=";"),
    "padded tens": lambda p: columns(p, lambda card: f"{ten(card):>3}", empty="-"),
    "run together": lambda p: columns(p, SPELLINGS["Unicode"], between=""),
    "quoted": lambda p: quoted(columns(p)),
    "tabs": lambda p: picture(p, ten, between="\t", align=None),
    "CSV": lambda p: picture(p, between=",", align=None),
    "semicolons": lambda p: picture(p, lambda card: f'"{card}"', between=";", align=None),
    "bars": lambda p: picture(p, between="|", edge="|"),
    "dashes": lambda p: picture(p, gap="--"),
    "dots": lambda p: picture(p, ten, gap=".", align=None),
    "tens that push the row": lambda p: picture(p, ten, gap="  ", align=None),
    "indented": lambda p: quoted(picture(p, between="  "), " " * 3),
    "blank lines after": lambda p: picture(p) + "\n\n",
    "Solvitaire's printout": solvitaire,
    "lists": lambda p: json.dumps(piles(p)),
    "lists of rows": lambda p: json.dumps(list(zip_longest(*piles(p)))),
}


def played(position, draws, moves):
    for _ in range(moves):
        if legal := position.legal_moves():
            position = position.play(draws.choice(legal))
    return position


def as_deep_as_wide(draws, empty):
    """Ten rows of ten columns, which is where pictures and lines of columns look alike."""
    cards = [card for column in deal(draws.randint(1, 999)).columns for card in column]
    heights = [10, *[1] * (9 - empty)]
    while sum(heights) < len(cards):
        heights[draws.choice([n for n, height in enumerate(heights) if height < 10])] += 1
    heights += [0] * empty
    heights = (
        sorted(heights, reverse=True)
        if not empty and draws.random() < 0.3
        else (draws.sample(heights, 10))
    )
    return Position([[cards.pop() for _ in range(height)] for height in heights])


@cache
def samples(count):
    draws = random.Random(count)
    found = [deal("solvitaire:97")]
    for seed in range(count):
        simon, scorpion = (deal(seed + 1, game=game) for game in ("simple-simon", "scorpion"))
        found += [
            played(simon, draws, [0, 1, 4, 30][seed % 4]),
            as_deep_as_wide(draws, seed % 3),
            stacked_runs(seed, 1 + seed % 4, 9),
            played(scorpion, draws, [0, 1, 4, 30][seed % 4]),
        ]
    return [position for position in found if not position.is_won]


def kpat_save(start, moves=(), undone=0):
    """As KPat writes it: the deal, then for each move the cards that it has shifted."""

    def move(pile, depth, cards, turn=""):
        listed = "".join(
            f'\t\t\t<card id="{int(card):07}" suit="{SUIT_NAMES[card.suit]}" '
            f'rank="{RANK_WORDS[card.rank]}"{turn}/>\n'
            for card in cards
        )
        return f'\t\t<move pile="{pile}" position="{depth}">\n{listed}\t\t</move>\n'

    turn = ' turn="face-up"'
    states = ["".join(move(f"store{n}", 0, pile, turn) for n, pile in enumerate(start.columns))]
    position = start
    for card, source, target in moves:
        run = position.columns[source][position.columns[source].index(card) :]
        landed, gone = position.columns[target] + run, len(position.cleared_suits)
        states.append(move(f"store{target}", len(position.columns[target]), run))
        position = position.play((card, source, target))
        if len(position.cleared_suits) > gone:
            states[-1] += move(f"target{gone}", 0, landed[-13:])
    marks = {len(states) - 1 - undone: ' current="true"'}
    body = "".join(f"\t<state{marks.get(n, '')}>\n{x}\t</state>\n" for n, x in enumerate(states))
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<kpat-game game-type="simplesimon" deal-number="116">\n{body}</kpat-game>\n'
    )


SCRAPS = [
    *"\n\r\t ,;|:/#\"'[]{}-.\\0123456789ATJQKCDHS♥\x00\x1b\ufeff\u0663\xb2\ud800",
    *("\n\n", "10", "null", "1e999", "9" * 5000, "Founds: H-K\n", "FC:", "ms", "legacy:", "/" * 9),
]


def damage(rng, text):
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 3, 40])
        copy = text[rng.randint(0, len(text)) :][: rng.randint(0, 30)]
        text = text[:start] + rng.choice(["", copy, *rng.choices(SCRAPS, k=3)]) + text[end:]
    return text
