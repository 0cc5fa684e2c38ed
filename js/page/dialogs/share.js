import { boardText } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { hidesCards } from "../game/hidden-cards.js";
import { linkTo } from "../game/links.js";
import { download } from "../ui/download.js";
import { copy } from "./copying.js";
import { dialogById, setStatus } from "./dialog.js";
import { Choice, details, form, row, status } from "./fields.js";

const STATUS = "share-status";
const CHOICES = { deal: "The deal", position: "This position" };

/** The hidden cards of a real table are written as "??". */
function textOf({ position, realTable }) {
  if (!realTable) return boardText(position);
  const { standIn, unseen } = position.view();
  return boardText(standIn).replace(/<?\b(\w\w)\b>?/g, (written, card) =>
    unseen.includes(card) ? "??" : written,
  );
}

export class ShareDialog {
  #session;
  #position;
  #dialog = dialogById("share");
  #what = new Choice("what", "What to share", CHOICES, () => this.#choose());
  #link = html("input", { id: "share-link", type: "text", readonly: "" });
  #board = html("textarea", { id: "share-board", rows: 11, readonly: "", "aria-label": "Board" });
  #boardPart = details(
    "",
    html(
      "form",
      {},
      this.#board,
      row(
        button("Copy board", () => copy(this.#board, STATUS)),
        button("Download", () => this.#download()),
      ),
    ),
  );

  constructor(session) {
    this.#session = session;
    const copyLink = () => copy(this.#link, STATUS);
    this.#boardPart.addEventListener("toggle", () => this.#fillBoard());
    session.onChange(() => {
      this.#position = session.game.position;
      if (this.#dialog.open) this.#choose();
    });
    this.#dialog.append(
      form(
        copyLink,
        this.#what.element,
        html("label", { for: "share-link" }, "Link"),
        row(this.#link, button("Copy link", copyLink, "button primary")),
      ),
      this.#boardPart,
      status(STATUS),
    );
  }

  /** The position is the one on show, which in a review is not the game's. */
  open(position) {
    this.#position = position;
    this.#what.value = position.equals(this.#session.game.deal.position) ? "deal" : "position";
    this.#choose();
    this.#dialog.showModal();
  }

  /** A won game has no position left to share. */
  get #shared() {
    const [{ deal }, position] = [this.#session.game, this.#position];
    return this.#what.value === "deal" || position.isWon ? deal : { ...deal, name: null, position };
  }

  #choose() {
    const shared = this.#shared;
    const tells = !shared.realTable && hidesCards(shared.position, shared);
    setStatus(STATUS, "");
    this.#what.element.hidden = this.#position.isWon;
    this.#link.value = linkTo(shared);
    this.#boardPart.firstChild.textContent = tells
      ? "Show the board, with its face-down cards"
      : "Board, as solvers read it";
    this.#boardPart.open = !tells;
    this.#fillBoard();
  }

  #fillBoard() {
    this.#board.value = this.#boardPart.open ? textOf(this.#shared) : "";
  }

  #download() {
    const { name, position } = this.#shared;
    const file = `${position.game.name}-${(name ?? "position").replace(":", "-")}.board`;
    download(file, this.#board.value, "text/plain");
  }
}
