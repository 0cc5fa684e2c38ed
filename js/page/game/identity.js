// A game is known by its cards and rules, so that every way to a deal leads to one game and one result.
import { turnedUp } from "./hidden-cards.js";

/** A position's cards as one word. Saved games and links depend on this spelling. */
export function keyOf(position) {
  const columns = position.writtenColumns().map((column) => column.join(""));
  return [columns.join("-"), position.reserve.join("")].filter(Boolean).join("|");
}

/** FNV-1a of 64 bits. Web Crypto is missing where the page is served over plain HTTP. */
export function digest(text) {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(36);
}

export function gameIdFor(position) {
  const { rules } = position.game;
  const cards = digest(keyOf(turnedUp(position)));
  const deal = rules === "standard" ? cards : `${cards}_${digest(rules)}`;
  return position.faceDown.length > 0 ? `${deal}-${digest(keyOf(position))}` : deal;
}

/** For a game whose cards are not known, and may yet be corrected. */
export const freshId = () => digest(`${Date.now()} ${Math.random()}`);

/** For a second game on a deal, which an import can bring. */
export const copyIdFor = (gameId) => `${gameId}-copy`;

/** The same cards dealt face up and face down are two games, but have one result. */
export const resultIdFor = (gameId) => gameId.split("-")[0];

/** The same whatever the rules. */
export const cardsIdFor = (gameId) => gameId.split(/[-_]/)[0];
