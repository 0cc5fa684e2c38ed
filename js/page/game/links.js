// Deals and positions in URLs. A deal's name stays a string: it can outgrow a number.
import { gameNamed, InputError, Position } from "../../library/simplesimon.js";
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

/** The query that opens a numbered deal or, where `name` is null, any position. */
export function queryFor(deal) {
  const { name, position, faceUp } = deal;
  const query = new URLSearchParams();
  if (position.game.name !== gameNamed().name) query.set("game", position.game.name);
  if (position.game.rules !== "standard") query.set("rules", position.game.rules);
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
  const columns = table.split(/[-/]/).map((column) => column.match(CARD) ?? []);
  return new Position({ game, columns, reserve: reserve.join("|").match(CARD) ?? [] });
}

/** What a query asks for: a `game`, its `rules`, perhaps `faceUp`, and its deal's `name` or a `position`. */
export function readQuery(search) {
  const query = new URLSearchParams(search);
  const [name, board, sealed] = ["deal", "board", "sealed"].map((key) => query.get(key));
  if (!(name || board || sealed || query.get("game") || query.get("rules"))) return null;
  const game = gameNamed(query.get("game") || undefined, query.get("rules") || undefined);
  const asked = { game: game.name, rules: game.rules, faceUp: query.get("cards") === "face-up" };
  if (name) return { ...asked, name };
  if (!(board || sealed)) return asked;
  return { ...asked, position: positionOfBoard(game, board || unseal(sealed)) };
}
