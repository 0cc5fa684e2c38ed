// Draws a card.
import { html, svg } from "../base/dom.js";

const COURTS = "images/cards.svg";

// On a field of 100 by 100. A browser rebuilds each `use` of a symbol whenever its card moves to
// another column, which is too slow for so many pips.
const SUIT_SHAPES = {
  H: "M50 96C41 80 4 58 4 31 4 15 15 5 28 5c11 0 19 7 22 18C53 12 61 5 72 5c13 0 24 10 24 26 0 27-37 49-46 65z",
  D: "M50 1Q68 28 91 50 68 72 50 99 32 72 9 50 32 28 50 1z",
  S: "M50 1c9 17 43 36 43 59 0 13-9 21-20 21-8 0-15-4-19-11 1 12 5 21 13 27H33c8-6 12-15 13-27-4 7-11 11-19 11C16 81 7 73 7 60 7 37 41 18 50 1z",
  C: "M29 24a21 21 0 1 1 42 0 21 21 0 1 1-42 0zM2 59a21 21 0 1 1 42 0 21 21 0 1 1-42 0zM56 59a21 21 0 1 1 42 0 21 21 0 1 1-42 0zM42 40h16l-3 11 7-2v17l-8-4c0 16 5 28 13 35H33c8-7 13-19 13-35l-8 4V49l7 2z",
};

// Pips lie on a 100 by 110 field: the heights of those in the side files, and in the middle one.
const PIPS = {
  A: { sides: [], middle: [52], size: 68 },
  2: { sides: [], middle: [26, 84], size: 38 },
  3: { sides: [], middle: [19, 55, 91], size: 32 },
  4: { sides: [26, 84], middle: [], size: 32 },
  5: { sides: [20, 90], middle: [55], size: 30 },
  6: { sides: [19, 55, 91], middle: [], size: 29 },
  7: { sides: [18, 55, 92], middle: [36.5], size: 27 },
  8: { sides: [18, 55, 92], middle: [36.5, 73.5], size: 27 },
  9: { sides: [15, 41.7, 68.3, 95], middle: [55], size: 24 },
  T: { sides: [15, 41.7, 68.3, 95], middle: [28.3, 81.7], size: 24 },
};

const shape = (suit, attributes) =>
  svg("path", { d: SUIT_SHAPES[suit], fill: "currentColor", ...attributes });

export const suitIcon = (suit, attributes) =>
  svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true, ...attributes }, shape(suit));

function pipArt(suit, { sides, middle, size }) {
  const pip = (x, y) =>
    shape(suit, { transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})` });
  const pips = [
    ...sides.flatMap((y) => [pip(23, y), pip(77, y)]),
    ...middle.map((y) => pip(50, y)),
  ];
  return [
    svg("svg", { class: "art", viewBox: "0 0 100 110", "aria-hidden": true }, ...pips),
    suitIcon(suit, { class: "emblem" }),
  ];
}

const courtArt = (rank) => [
  svg(
    "svg",
    { class: "art court", viewBox: "0 0 84 92", "aria-hidden": true },
    svg("use", { href: `${COURTS}#${rank}` }),
  ),
];

/** A card's rank and suit, as in its corner. */
export function cardIndex([rank, suit]) {
  const label = html(
    "span",
    { class: rank === "T" ? "rank ten" : "rank" },
    rank.replace("T", "10"),
  );
  return html("span", { class: "index", "aria-hidden": true }, label, suitIcon(suit));
}

/** A card to look at or, as a "button", one to play. */
export function cardFace(card, tag = "span") {
  const [rank, suit] = card;
  const art = rank in PIPS ? pipArt(suit, PIPS[rank]) : courtArt(rank);
  return html(tag, { class: "card", "data-suit": suit }, cardIndex(card), ...art);
}

/** Every back is like every other: it does not know which card it stands for. */
export const cardBack = () =>
  html("span", { class: "card face-down", role: "img", "aria-label": "Face-down card" });
