// The little of Learn that the first deal needs.
import { loadSheet } from "../dialogs/on-demand.js";

export async function loadLearning(...parts) {
  const [{ Learning }] = await Promise.all([import("./learning.js"), loadSheet("css/learn.css")]);
  return new Learning(...parts);
}
