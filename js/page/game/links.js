// Deals and positions in URLs. A deal's name stays a string: it can outgrow a number.
import { gameNamed, InputError, Position, viewOf } from "../../library/simplesimon.js";
import { hidesCards } from "./hidden-cards.js";
import { keyOf } from "./identity.js";

const CARD = /<..>|..?/g;

// No secret, but nothing that the eye can read in the address bar.
const seal = (text) => btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

function unseal(text) {
  try {
    return atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    throw new InputError("it is cut short or garbled");
  }
}

const seenKeyOf = (position) => `${position.view()}`.replace(/[ <>]/g, "").replaceAll("/", "-");

/** The query that opens a numbered deal or, where `name` is null, any position. */
export function queryFor(deal) {
  const { name, position, faceUp } = deal;
  const query = new URLSearchParams();
  if (position.game.name !== gameNamed().name) query.set("game", position.game.name);
  if (position.game.rules !== "standard") query.set("rules", position.game.rules);
  if (faceUp) query.set("cards", "face-up");
  if (name !== null) query.set("deal", name);
  else if (deal.realTable) query.set("board", seenKeyOf(position));
  else if (hidesCards(position, deal)) query.set("sealed", seal(keyOf(position)));
  else query.set("board", keyOf(position));
  if (deal.day) query.set("day", deal.day);
  return `?${query}`;
}

export const linkTo = (deal) => new URL(queryFor(deal), location.href).href;

/** Reads a position's key, or the line that a deal list has for it. */
function readBoard(game, board) {
  const [table, ...reserve] = board.toUpperCase().replace(/\s/g, "").split("|");
  const columns = table.split(/[-/]/).map((column) => column.match(CARD) ?? []);
  const cards = { game, columns, reserve: reserve.join("|").match(CARD) ?? [] };
  return board.includes("??")
    ? { position: viewOf(cards).standIn, realTable: true }
    : { position: new Position(cards) };
}

/**
 * What a query asks for: a `game`, its `rules`, perhaps `faceUp`, and its deal's `name`, perhaps
 * with its `day`, or a `position`, which may be that of a `realTable`.
 */
export function readQuery(search) {
  const query = new URLSearchParams(search);
  const [name, board, sealed] = ["deal", "board", "sealed"].map((key) => query.get(key));
  if (!(name || board || sealed || query.get("game") || query.get("rules"))) return null;
  const game = gameNamed(query.get("game") || undefined, query.get("rules") || undefined);
  const asked = { game: game.name, rules: game.rules, faceUp: query.get("cards") === "face-up" };
  if (name) return { ...asked, name, ...(query.has("day") && { day: query.get("day") }) };
  if (!(board || sealed)) return asked;
  return { ...asked, ...readBoard(game, board || unseal(sealed)) };
}
