// The microseconds of a warm quick solve, for packages that take turns.
// node turns.mjs GAME URL... < deal numbers in JSON
import { json } from "node:stream/consumers";

const DEALS_A_TURN = 100;
const [game, ...urls] = process.argv.slice(2);
const numbers = await json(process.stdin);
const sides = [];
for (const url of urls) {
  const simon = await (await import(url)).load();
  sides.push({ simon, boards: numbers.map((number) => simon.deal(number, { game })) });
}

async function pass() {
  const spent = sides.map(() => 0);
  for (let start = 0; start < numbers.length; start += DEALS_A_TURN) {
    for (const [index, { simon, boards }] of sides.entries()) {
      const turn = boards.slice(start, start + DEALS_A_TURN);
      const before = process.cpuUsage();
      for (const board of turn) await simon.solve(board, { game, quick: true });
      const { user, system } = process.cpuUsage(before);
      spent[index] += user + system;
    }
  }
  return spent.map((microseconds) => microseconds / numbers.length);
}

await pass();
console.log(JSON.stringify(await pass()));
