export type Game = "simple-simon" | "scorpion";

/** "unknown" means that a budget ran out, never that the game is lost. */
export type Verdict = "winnable" | "unwinnable" | "unknown";

/** Such as "TH", "10h" or "10♥". In Scorpion, "<JD>" lies face down. */
export type Card = string;

/**
 * The columns, each with its buried card first. In Scorpion an eighth list is the reserve, in
 * dealing order. A line of `simplesimon deal --format json` will also do.
 */
export type Board =
  | readonly (readonly Card[])[]
  | { columns: readonly (readonly Card[])[]; reserve?: readonly Card[]; game?: Game };

/** `card` moves with all that lies on it. Columns count from 1. */
export interface CardMove {
  card: Card;
  from: number;
  to: number;
  reserve?: undefined;
  /** With `explain`: what the move achieves. */
  why?: string;
}

export interface ReserveMove {
  reserve: true;
  why?: string;
}

export type Move = CardMove | ReserveMove;

export interface Options {
  /** "simple-simon" unless the board says otherwise. */
  game?: Game;
  /** An abort stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The most positions for a verdict. The default is 1,000,000,000. */
  maxPositions?: number;
  /** In seconds. The default is none. */
  timeout?: number;
  /** The default is 1024. */
  memoryMb?: number;
}

export interface SolveOptions extends Options {
  /** The first win found, not shortened. */
  quick?: boolean;
  /** Goes on improving the win, and proves a `lower_bound`. */
  shortest?: boolean;
  /** Puts each move, or the loss, into a player's words. They give away no face-down card. */
  explain?: boolean;
}

export interface Result {
  verdict: Verdict;
  /** Empty unless the verdict is "winnable". */
  moves: Move[];
  /** The search's work, which is the same on every machine. */
  positions: number;
  /** The budget that ran out, where the verdict is "unknown". */
  spent?: "positions" | "time" | "memory";
  /** With `shortest`: no win has fewer moves. */
  lower_bound?: number;
  /** Why the game is lost. `quick` leaves it out, unless with `explain`. */
  reason?: string;
  /** The cards that `reason` is about. */
  cards?: Card[];
}

export interface Grade {
  verdict: Verdict;
  /** The share of careless openings that leave the deal winnable. */
  forgiveness: number | null;
  /** Null unless the deal is winnable and every opening got its verdict. */
  difficulty: "easy" | "medium" | "hard" | null;
}

export interface Solver {
  /** A numbered deal: 116, "98804262199142645760", "ms116", "legacy:40000" or "solvitaire:97". */
  deal(name: string | number | bigint, options?: { game?: Game }): Card[][];
  /** Decides a position, and finds a short win. A bad board rejects, naming the cause. */
  solve(board: Board, options?: SolveOptions): Promise<Result>;
  /** How forgiving a deal is. */
  grade(board: Board, options?: Options): Promise<Grade>;
}

export function load(): Promise<Solver>;
