import { mainMove } from "../base/words.js";
import { weigh } from "../engine/fair.js";
import { analyse, judge, knownVerdict, lastWinnable } from "../engine/oracle.js";
import { hidesCards, playsFair } from "../game/hidden-cards.js";
import { settings } from "../storage/settings.js";
import * as sayings from "./sayings.js";

/** The questions about whether the game can be won, and the way back from a loss. See `Voice`. */
export class Verdicts {
  #session;
  #view;
  #voice;
  #run;

  constructor(session, view, voice, run) {
    this.#session = session;
    this.#view = view;
    this.#voice = voice;
    this.#run = run;
  }

  /** A `brief` verdict has no reason and makes no offer. A `yes` and its `actions` may be given. */
  async tell(thinking, { brief = false, yes = sayings.YES, actions } = {}) {
    const { game } = this.#session;
    // The offer to finish already shows that it is won, so this does not count as help.
    if (this.#session.options().finish) return this.#voice.say(sayings.YES, "good");
    if (playsFair(game, thinking)) return this.#tellChance(thinking, brief);
    const finding = await this.#voice.waitFor(judge(game, game.cursor, thinking), thinking.signal);
    if (finding.verdict !== "winnable") return this.noWin(finding, thinking, { brief });
    this.#session.noteHelp();
    this.#sayProved(yes, "good", { actions });
  }

  /** A loss is told at once. Whether the deal was lost too, and why, follow as they are found. */
  async noWin(finding, thinking, { brief = false } = {}) {
    if (finding.verdict === "unknown") return finding;
    if (finding.fair) return this.#noChance(finding, thinking, brief);
    const { game } = this.#session;
    const { signal } = thinking;
    this.#session.noteHelp();
    const first = this.#lossText();
    this.#sayProved(first, "bad", { actions: this.waysOut(thinking) });

    await judge(game, 0, { signal });
    const why = await analyse(game.position, { signal });
    const { reason, cards, winnable_under: otherRules } = brief && !why.winnable_under ? {} : why;
    const loss = otherRules ? sayings.LOST_BY_THE_RULES : this.#lossText();
    const news = [loss !== first && loss, reason].filter(Boolean).join(" ");
    if (!news) return;
    this.#light(cards);
    // A board that was brought from elsewhere may well have been played by those rules.
    const actions =
      otherRules && game.deal.kind === "board"
        ? { "Let suits stay": () => this.#run("changeRules", otherRules) }
        : this.waysOut(thinking);
    this.#sayProved(loss, "bad", { actions, detail: reason ?? "", spoken: news });
  }

  waysOut({ peek } = settings) {
    const { game } = this.#session;
    // While cards are hidden, even this button must not tell what is known of the deal.
    if (playsFair(game, { peek }) ? game.cursor === 0 : this.#wasLostFromTheStart) {
      return { "New game": () => this.#run("newGame") };
    }
    const label = playsFair(game, { peek }, 0) ? "Back to last chance" : "Back to last winnable";
    return { [label]: () => this.#run("rewind", { peek }) };
  }

  /** Goes back to the last position with hope, and shows the move that ended it. */
  async rewind(thinking) {
    const { game } = this.#session;
    const { signal, peek } = thinking;
    if (playsFair(game, thinking, 0)) return this.#rewindFairly(thinking);
    const now = await this.#voice.waitFor(judge(game, game.cursor, thinking), signal);
    if (now.verdict === "unknown") return now;
    if (now.verdict === "winnable") return this.tell(thinking);
    const { index, proved } = await this.#voice.waitFor(lastWinnable(game, thinking), signal);
    if (index < 0 && proved) return this.noWin(now, thinking);
    this.#session.noteHelp();
    if (index >= 0) {
      this.#returnTo(index);
      this.#session.noteHelp();
      return this.#sayBlame(index, proved);
    }
    const longer = () => this.#voice.put((it) => this.rewind(it), { seconds: Infinity, peek });
    this.#sayProved("The game is lost, and no earlier position is proved winnable yet.", "bad", {
      actions: { "Think longer": longer },
    });
  }

  async #rewindFairly(thinking) {
    const { game } = this.#session;
    const findingAt = (index) =>
      playsFair(game, thinking, index)
        ? weigh(game.positions[index].view(), thinking)
        : judge(game, index, thinking);
    const lastHope = async () => {
      for (let index = game.cursor; index >= 0; index -= 1) {
        const { verdict, chance } = await findingAt(index);
        if (chance > 0 || verdict === "winnable") return index;
      }
      return -1;
    };
    const index = await this.#voice.waitFor(lastHope(), thinking.signal);
    if (index === game.cursor) return this.tell(thinking);
    this.#session.noteHelp({ peeked: false });
    if (index < 0) {
      const actions = { "New game": () => this.#run("newGame") };
      return this.#voice.say(sayings.NEVER_A_CHANCE, "bad", { actions });
    }
    this.#returnTo(index);
    if (!playsFair(game, thinking)) return this.#sayBlame(index, true);
    const move = sayings.turnText(game, index);
    const text = `You had a chance here. This ended it, by mistake or by bad luck: ${move}.`;
    this.#voice.say(text, "plain", { actions: this.#toTheReview(index) });
  }

  #returnTo(index) {
    const { game } = this.#session;
    this.#session.goTo(index, "rewind");
    this.#voice.drop();
    this.#view.marks.showMove(mainMove(game.position, game.turns[index]), "blamed");
  }

  #sayBlame(index, proved) {
    const { game } = this.#session;
    let blame = proved ? "threw the game away" : "may have lost the game";
    if (proved && hidesCards(game.position, game.deal)) blame = "lost it, perhaps by bad luck";
    const text = `You can win from here. This ${blame}: ${sayings.turnText(game, index)}.`;
    this.#sayProved(text, "good", { actions: this.#toTheReview(index) });
  }

  #toTheReview(index) {
    return { "Why?": () => this.#run("review", { index }) };
  }

  async #tellChance(thinking, brief) {
    const { game } = this.#session;
    const finding = await this.#voice.waitFor(
      weigh(game.position.view(), thinking),
      thinking.signal,
    );
    if (finding.verdict === "unwinnable") return this.#noChance(finding, thinking, brief);
    this.#session.noteHelp({ peeked: false });
    if (finding.verdict === "winnable") return this.#voice.say(sayings.SURE_WIN, "good");
    const mayPeek = !brief && !game.deal.realTable;
    const actions = mayPeek && { "Let the coach peek": () => this.#run("ask", { peek: true }) };
    const { text, detail } = sayings.chanceWords(game, finding.chance);
    const spoken = `${text} ${detail}`;
    this.#voice.say(text, "plain", { actions, detail, spoken });
  }

  #noChance({ reason, cards }, thinking, brief) {
    const { game } = this.#session;
    this.#session.noteHelp({ peeked: false });
    const over = sayings.gameOver(game.position, this.#session.options().moves);
    const text = over ?? sayings.STILL_MOVES;
    const detail = brief || over ? "" : reason;
    if (detail) this.#light(cards);
    const spoken = `${text} ${detail}`;
    this.#voice.say(text, "bad", { actions: this.waysOut(thinking), detail, spoken });
  }

  #light(cards = []) {
    this.#view.playback.skip();
    this.#view.marks.showCards(cards);
  }

  #sayProved(text, tone, manner) {
    this.#voice.say(sayings.withCaveat(text, this.#session.game), tone, manner);
  }

  get #wasLostFromTheStart() {
    const { game } = this.#session;
    return game.cursor === 0 || knownVerdict(game, 0) === "unwinnable";
  }

  #lossText() {
    const { game } = this.#session;
    if (this.#wasLostFromTheStart) return sayings.lostFromTheStart(game, game.cursor);
    return sayings.gameOver(game.position, this.#session.options().moves) ?? sayings.STILL_MOVES;
  }
}
