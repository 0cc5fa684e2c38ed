import { gameOf, isNewer, recordOf } from "../game/record.js";
import { VERSION } from "../storage/migration.js";
import {
  dropOldSaves,
  isUnsaved,
  makeCurrent,
  SAVES,
  saveOf,
  writeSave,
} from "../storage/saves.js";
import { onWrittenElsewhere } from "../storage/store.js";

/**
 * Saves a session's game, and keeps it in step with other tabs.
 *
 * Tabs tell each other their states directly, because the storage may be full. One that hears of a
 * newer state takes it over, and one that hears of an older answers with its own. An equal state
 * gets no answer, so the talk always ends.
 */
export class Keeper {
  #session;
  #takeOver;
  #channel = new BroadcastChannel(`simplesimon.${VERSION}`);
  // Only the tab that made a state sees to it that the storage holds it.
  #isAuthor = true;

  /** `takeOver` puts a newer state of the session's game on the table. */
  constructor(session, takeOver) {
    this.#session = session;
    this.#takeOver = takeOver;
    this.#channel.addEventListener("message", ({ data }) => this.#hear(data));
    onWrittenElsewhere(SAVES, () => this.catchUp());
    // A tab that was asleep has heard nothing.
    document.addEventListener("visibilitychange", () => document.hidden || this.catchUp());
  }

  /** For a game that comes onto the table. */
  takeUp(game) {
    this.#isAuthor = true;
    const saved = saveOf(game.id);
    if (!saved || isNewer(game, saved)) writeSave(recordOf(game));
    makeCurrent(game);
    dropOldSaves(game.id);
    this.#tell(recordOf(game));
  }

  save(game) {
    if (game.exercise) return;
    const record = recordOf(game);
    writeSave(record);
    this.#tell(record);
    if (game !== this.#session.ownGame) return;
    this.#isAuthor = true;
    makeCurrent(game);
  }

  catchUp() {
    const game = this.#session.ownGame;
    if (!game) return;
    const saved = saveOf(game.id);
    if (saved && !isNewer(game, saved)) this.#learn(saved);
    else if (this.#isAuthor) writeSave(recordOf(game));
  }

  #tell(record) {
    this.#channel.postMessage({ record, unsaved: isUnsaved(record.id) });
  }

  #hear({ record, unsaved }) {
    const game = this.#session.ownGame;
    const isOnTable = record.id === game?.id;
    if (isOnTable) this.#learn(record);
    const own = isOnTable ? recordOf(this.#session.ownGame) : saveOf(record.id);
    if (own && isNewer(own, record)) {
      if (isOnTable) this.catchUp();
      this.#tell(own);
    } else if (isOnTable && unsaved) {
      // The other tab could not save it. If this one cannot either, it shows the warning too.
      writeSave(own);
    }
  }

  #learn(record) {
    const game = this.#session.ownGame;
    const newer = isNewer(record, game) && gameOf(record);
    if (!newer) return game.absorb(record);
    newer.absorb({ ...recordOf(game), elapsed: 0 });
    this.#isAuthor = false;
    this.#takeOver(newer);
  }
}
