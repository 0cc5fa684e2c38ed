// A whole game with a hint button. To play it, serve the folder js/ and open /example/.
import { IllegalMoveError, load } from "simplesimon-solver";

const [table, message, hintButton] = ["table", "message", "hint"].map((id) =>
  document.getElementById(id),
);

function play(simon, position) {
  let held = null;

  function show(text) {
    message.value = position.isWon ? "You won!" : text;
    const columns = position.columns.map((cards, index) => {
      const column = document.createElement("div");
      column.append(...["", ...cards].map((card) => button(card, index + 1)));
      return column;
    });
    table.replaceChildren(...columns);
  }

  // Each column starts with its number, so that an empty one can be pressed too.
  function button(card, column) {
    const element = document.createElement("button");
    element.textContent = card || column;
    element.dataset.card = card;
    element.setAttribute("aria-pressed", card === held);
    element.onclick = () => (held ? putDown(column) : pickUp(card));
    return element;
  }

  function pickUp(card, text = "Now press the column that it goes to.") {
    held = card || null;
    show(held ? text : "Press a card first.");
  }

  function putDown(to) {
    const card = held;
    held = null;
    try {
      position = position.play({ card, to });
      show("");
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      show(error.message);
    }
  }

  hintButton.onclick = async () => {
    const asked = position;
    const { move, reason } = await simon.hint(asked, { timeout: 10 });
    if (position !== asked) return;
    if (move) pickUp(move.card, `${move.card} to column ${move.to}. ${reason}`);
    else show(reason);
  };
  show("Build each suit from king to ace. Press a card, and then a column.");
}

load().then(async (simon) => {
  const name = new URLSearchParams(location.search).get("deal");
  play(simon, simon.position(name ? simon.deal(name) : await simon.randomDeal("easy")));
});
