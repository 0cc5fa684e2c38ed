// Shows the deals on offer, until the player takes one or goes back. An offer is `{label, deal}`,
// and `isWritten` if it was read from a board's text, so that its rules are to be asked for.
import { cardName } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { rulesInWords } from "../base/rule-words.js";
import { cardSign } from "../base/words.js";
import { boardDeal } from "../session/deals.js";
import { details, note } from "./fields.js";
import { OriginChoice, originOf } from "./origin-choice.js";
import { byRules } from "./readings.js";

const WILL_ASK = "You will be asked for each hidden card when it appears.";

function cardOf(card, isHidden) {
  if (isHidden) return html("li", { class: "back", "aria-label": "face down" });
  return html("li", { "data-suit": card[1], "aria-label": cardName(card) }, cardSign(card));
}

function pictureOf({ columns, reserve, faceDown }) {
  const pile = (name, cards) => html("ol", { "aria-label": name }, ...cards);
  const piles = columns.map((column, index) => {
    const cards = column.map((card) => cardOf(card, faceDown.includes(card)));
    return pile(`Column ${index + 1}`, cards);
  });
  const backs = reserve.map((card) => cardOf(card, true));
  if (backs.length > 0) piles.push(html("span"), pile("Reserve", backs));
  return html("div", { class: "picture" }, ...piles);
}

/** Asks where a board is from, unless it shows its rules. `onChange` gets the game to play. */
function rulesQuestion(game, onChange) {
  const shown = note(`This board shows its own rules. ${rulesInWords(game)}`);
  const choice = new OriginChoice((answer) => {
    choice.show(answer);
    shown.hidden = answer.game !== game;
    onChange(answer.game);
  });
  choice.show({ origin: originOf(game), game });
  if (game.rules === "standard") return choice.element;
  return html("div", {}, shown, details("Play it by other rules", choice.element));
}

/** `onChoose` gets a function that gives the deal, or throws why it cannot be played. */
export function previewOf({ question, doubt, offers }, { onChoose, back }) {
  const [first] = offers;
  let { game } = first.deal.position;
  const positionOf = ({ deal, isWritten }) =>
    isWritten && !deal.realTable ? byRules(deal, game.rules) : deal.position;
  const dealOf = ({ deal, isWritten }) =>
    isWritten ? boardDeal({ ...deal, position: byRules(deal, game.rules) }) : deal;
  const pictures = offers.map((offer) => html("div", {}, pictureOf(positionOf(offer))));
  const kind = offers.length === 1 && !doubt ? "button primary" : "button";
  const parts = offers.flatMap((offer, index) => [
    pictures[index],
    button(offer.label, () => onChoose(() => dealOf(offer)), kind),
  ]);
  if (first.isWritten) {
    const asking = rulesQuestion(game, (chosen) => {
      game = chosen;
      offers.forEach((offer, index) => {
        pictures[index].replaceChildren(pictureOf(positionOf(offer)));
      });
    });
    // It comes before any button that plays.
    parts.splice(offers.length === 1 ? 1 : 0, 0, asking);
  }
  const notes = [doubt, first.deal.realTable && WILL_ASK].filter(Boolean).map((text) => note(text));
  return [html("h3", { tabindex: -1 }, question), ...notes, ...parts, back];
}
