// Deals and positions in URLs. A deal's name stays a string: it can outgrow a number.
import { gameNamed, keyOf, positionOf, Refusal } from "../../library/simplesimon.js";
import { hidesCards } from "./hidden-cards.js";

const CARD = /<..>|..?/g;
const LINK_IN_TEXT = /\?(?:\S*&)?(?:deal|board|sealed)=[^\s"'<>#]*/;

// No secret, but nothing that the eye can read in the address bar.
const seal = (text) => btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

function unseal(text) {
  try {
    return atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    throw new Refusal("it is cut short or garbled");
  }
}

/** The query that opens a numbered deal or, where `name` is null, any position. */
export function queryFor(deal) {
  const { name, position, faceUp } = deal;
  const query = new URLSearchParams();
  if (position.game !== gameNamed().name) query.set("game", position.game);
  if (faceUp) query.set("cards", "face-up");
  if (name !== null) query.set("deal", name);
  else if (hidesCards(position, deal)) query.set("sealed", seal(keyOf(position)));
  else query.set("board", keyOf(position));
  return `?${query}`;
}

export const linkTo = (deal) => new URL(queryFor(deal), location.href).href;

/** Reads a position's key, or the line that a deal list has for it. */
function positionOfBoard(game, board) {
  const [table, ...reserve] = board.toUpperCase().replace(/\s/g, "").split("|");
  const written = table.split(/[-/]/).map((column) => column.match(CARD) ?? []);
  const isHidden = (card) => card.length === 4;
  const bare = (card) => (isHidden(card) ? card.slice(1, -1) : card);
  return positionOf({
    game,
    columns: written.map((column) => column.map(bare)),
    reserve: reserve.join("|").match(CARD) ?? [],
    faceDown: written.flat().filter(isHidden).map(bare),
  });
}

/** What a query asks for: a `game`, perhaps `faceUp`, and its deal's `name` or a `position`. */
export function readQuery(search) {
  const query = new URLSearchParams(search);
  const [name, board, sealed] = ["deal", "board", "sealed"].map((key) => query.get(key));
  if (!(name || board || sealed || query.get("game"))) return null;
  const game = gameNamed(query.get("game") || undefined).name;
  const asked = { game, faceUp: query.get("cards") === "face-up" };
  if (name) return { ...asked, name };
  if (!(board || sealed)) return asked;
  return { ...asked, position: positionOfBoard(game, board || unseal(sealed)) };
}

/** What a link in pasted text asks for, or null if there is none. */
export function readLinkIn(text) {
  const [search] = text.match(LINK_IN_TEXT) ?? [""];
  return readQuery(search.replace(/[.,;!)\]]+$/, ""));
}
