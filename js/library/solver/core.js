// The compiled core, on the thread that loads it. This is the only file that knows its door, which
// is cpp/include/simplesimon.h.

/**
 * A question to the core. Each function takes the members that it has in the header.
 * @typedef {object} Question
 * @property {string} game
 * @property {string} [rules]
 * @property {string} [board] as a position writes itself
 * @property {CoreMove[]} [moves]
 * @property {string} [name]
 * @property {string} [difficulty]
 * @property {string} [seed]
 * @property {number} [place]
 * @property {string} [date]
 * @property {number} [level]
 * @property {"short" | "quick" | "shortest"} [effort]
 * @property {boolean} [explain]
 * @property {boolean} [all]
 * @property {boolean} [fair]
 * @property {number} [maxPositions]
 * @property {number} [timeout]
 * @property {number} [memoryMb]
 */
/** @typedef {{card: string, from: number, to: number} | {reserve: true}} CoreMove */

const PARAMETERS = {
  deal: ["name"],
  solve: ["board"],
  hint: ["board"],
  grade: ["board"],
  play: ["board", "moves"],
  turning_point: ["board", "moves"],
  fair_review: ["board", "moves"],
  draw: ["difficulty", "seed", "place"],
  daily_deal: ["date"],
  puzzle: ["seed", "place", "level"],
};

// Where the members of the header's structs lie. cpp/bindings/c/layout.cpp holds them there.
const OPTIONS = { game: 0, rules: 4, memoryMb: 12, positions: 16, timeout: 24, effort: 32 };
const FLAGS = { explain: 36, all: 37, fair: 38 };
const OPTIONS_SIZE = 40;
const TEXTS = ["error", "name", "board", "reason", "cards", "difficulty", "details"];
const ANSWER = {
  moves: 28,
  count: 32,
  verdict: 36,
  spent: 40,
  bound: 44,
  positions: 48,
  share: 56,
  chance: 64,
};
const MOVE_SIZE = 5;
const EFFORTS = { short: 0, quick: 1, shortest: 2 };
const VERDICTS = ["unknown", "winnable", "unwinnable", "open"];
const SPENT = [null, "positions", "time", "memory", "cancelled"];

const decoder = new TextDecoder();
/** The code of each card by its two letters, so that a move makes no new string. */
const CODES = [];

/**
 * Gives `{call, bytesHeld}`. `call` blocks, and throws the core's cause for a bad question.
 * @param {WebAssembly.Module} module
 */
export async function instantiate(module) {
  const instance = await WebAssembly.instantiate(module, {
    env: { emscripten_notify_memory_growth() {} },
    wasi_snapshot_preview1: {
      clock_time_get(_clock, _precision, address) {
        refresh();
        setWide(address, performance.now() * 1e6);
        return 0;
      },
    },
  });
  const exports = /** @type {any} */ (instance.exports);

  // A view of the memory is emptied when the memory grows.
  let bytes = new Uint8Array();
  let view = new DataView(bytes.buffer);
  function refresh() {
    if (bytes.length > 0) return;
    bytes = new Uint8Array(exports.memory.buffer);
    view = new DataView(bytes.buffer);
  }

  /** A whole number of 64 bits. Through a BigInt it would take ten times as long. */
  function setWide(address, number) {
    view.setUint32(address, number % 2 ** 32, true);
    view.setUint32(address + 4, number / 2 ** 32, true);
  }

  // Through one site with spread arguments, which V8 does not inline. Node 20 can crash when it does.
  function invoke(exported, ...numbers) {
    const number = exported(...numbers);
    refresh();
    return number;
  }
  invoke(exports._initialize);
  const functions = new Map(Object.keys(PARAMETERS).map((key) => [key, exports[`simon_${key}`]]));

  // Where questions are written. It is kept for the next, and only ever grows.
  const room = { start: 0, size: 0 };
  function makeRoom(size) {
    if (size <= room.size) return;
    const start = invoke(exports.malloc, size);
    if (start === 0) throw new RangeError("the question is too large for the memory that is left");
    invoke(exports.free, room.start);
    Object.assign(room, { start, size });
  }

  /** Writes the question at `start`, and gives the function's arguments. */
  function write(question, values, start) {
    let end = start + OPTIONS_SIZE;
    const text = (ascii) => {
      const [address, memory, length] = [end, bytes, ascii.length];
      for (let index = 0; index < length; index++)
        memory[address + index] = ascii.charCodeAt(index);
      end += length;
      bytes[end++] = 0;
      return address;
    };
    const { game, rules = "standard", maxPositions = 0, timeout = 0, memoryMb = 0 } = question;
    bytes.fill(0, start, end);
    view.setUint32(start + OPTIONS.game, text(game), true);
    view.setUint32(start + OPTIONS.rules, text(rules), true);
    view.setUint32(start + OPTIONS.memoryMb, memoryMb, true);
    setWide(start + OPTIONS.positions, Math.min(maxPositions, 2 ** 62));
    view.setFloat64(start + OPTIONS.timeout, timeout, true);
    bytes[start + OPTIONS.effort] = EFFORTS[question.effort ?? "short"];
    bytes[start + FLAGS.explain] = question.explain ? 1 : 0;
    bytes[start + FLAGS.all] = question.all ? 1 : 0;
    bytes[start + FLAGS.fair] = question.fair ? 1 : 0;
    const numbers = [];
    for (const value of values) {
      if (Array.isArray(value)) {
        numbers.push(end, value.length);
        for (const { card = "\0\0", from = 0, to = 0 } of value) {
          text(card);
          bytes[end++] = from;
          bytes[end++] = to;
        }
      } else numbers.push(typeof value === "string" ? text(value) : value);
    }
    numbers.push(start);
    return numbers;
  }

  function read(address) {
    const word = (offset) => view.getUint32(address + offset, true);
    const [error, name, board, reason, cards, difficulty, details] = TEXTS.map((_, index) => {
      const start = word(4 * index);
      if (start === 0 || bytes[start] === 0) return "";
      return decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
    });
    if (error) throw new RangeError(error);
    /** @type {CoreMove[]} */
    const moves = [];
    for (let at = word(ANSWER.moves), left = word(ANSWER.count); left > 0; left--) {
      const letters = 128 * bytes[at] + bytes[at + 1];
      CODES[letters] ??= String.fromCharCode(bytes[at], bytes[at + 1]);
      const card = CODES[letters];
      moves.push(letters ? { card, from: bytes[at + 3], to: bytes[at + 4] } : { reserve: true });
      at += MOVE_SIZE;
    }
    const positions = word(ANSWER.positions) + 2 ** 32 * word(ANSWER.positions + 4);
    /** @type {any} Each function has members of its own, and no others. */
    const answer = { verdict: VERDICTS[word(ANSWER.verdict)], moves, positions };
    if (word(ANSWER.spent)) answer.spent = SPENT[word(ANSWER.spent)];
    if (word(ANSWER.bound)) answer.lower_bound = word(ANSWER.bound);
    if (reason) Object.assign(answer, { reason, cards: cards ? cards.split(" ") : [] });
    const chance = view.getFloat64(address + ANSWER.chance, true);
    if (chance) answer.chance = chance;
    if (name) answer.name = name;
    if (board) answer.board = board;
    if (difficulty) {
      answer.difficulty = difficulty;
      answer.forgiveness = view.getFloat64(address + ANSWER.share, true);
    }
    return details ? Object.assign(answer, JSON.parse(details)) : answer;
  }

  /**
   * @param {keyof typeof PARAMETERS} name
   * @param {Question} question
   */
  function call(name, question) {
    const values = PARAMETERS[name].map((parameter) => question[parameter] ?? 0);
    let size = OPTIONS_SIZE;
    for (const value of [question.game, question.rules ?? "standard", ...values]) {
      size += 1 + (Array.isArray(value) ? MOVE_SIZE : 1) * (value.length ?? 0);
    }
    makeRoom(size);
    const answer = invoke(functions.get(name), ...write(question, values, room.start));
    try {
      return read(answer);
    } finally {
      invoke(exports.simon_free, answer);
    }
  }

  return { call, bytesHeld: () => bytes.length };
}
