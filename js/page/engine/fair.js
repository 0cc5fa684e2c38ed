// Questions to the player that does not peek. Its answers depend on what can be seen alone, and its
// work is bounded. So it gets no limit of time, which would change them.
import { ask } from "./solver.js";

const VIEWS_KEPT = 200;
const answers = new Map();

/** Whether a chance is as good as the best, for all that an estimate can tell. */
export const isNearly = (chance, best) => chance >= 0.9 * best;

/** The fair hint for a view. With `all` it has the `options`. */
export async function weigh(view, { signal }, { all = false } = {}) {
  const key = `${view.game.rules} ${view}`;
  let answer = answers.get(key);
  if (!answer || (all && !answer.options)) {
    answer = await ask((simon, budgets) => simon.hint(view, { all, ...budgets }), { signal });
    if (answers.size >= VIEWS_KEPT) answers.delete(answers.keys().next().value);
    answers.set(key, answer);
  }
  return answer;
}
