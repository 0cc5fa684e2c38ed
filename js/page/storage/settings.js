// The player's settings. Each has a list of values, of which the first is the default.
import { GAMES, gameNamed } from "../../library/simplesimon.js";
import { unlessRefused } from "../game/record.js";
import { onWrittenElsewhere, read, write } from "./store.js";

export const SETTINGS = "settings";
export const DIFFICULTIES = ["easy", "medium", "hard", "any"];
export const ZOOMS = [0.7, 0.85, 1, 1.2, 1.45, 1.75, 2];

/** Each game has its own, because "any" deal is nearly always lost in some. */
export const difficultySetting = (game) => `difficulty.${game}`;

/** The rules of a game's new deals: any that `gameNamed` takes. */
export const rulesSetting = (game) => `rules.${game}`;

export const chosenGame = (name) => gameNamed(name, settings[rulesSetting(name)]);

const CHOICES = {
  ...Object.fromEntries(GAMES.map(({ name }) => [difficultySetting(name), DIFFICULTIES])),
  faceUp: [false, true],
  fairDeals: [true, false],
  tap: ["send", "pick"],
  supermoves: [true, false],
  watch: [false, true],
  markDestinations: [false, true],
  aimFirst: [false, true],
  peek: [false, true],
  pace: ["normal", "slow", "fast"],
  theme: ["system", "light", "dark"],
  fourColours: [false, true],
  reducedMotion: [false, true],
  shortcuts: [true, false],
  zoom: [1, ...ZOOMS],
};

export const settings = {};
const listeners = [];

function adopt(record) {
  const before = { ...settings };
  for (const [name, values] of Object.entries(CHOICES)) {
    settings[name] = values.includes(record?.[name]) ? record[name] : values[0];
  }
  for (const game of GAMES) {
    const name = rulesSetting(game.name);
    settings[name] = (unlessRefused(() => gameNamed(game, record?.[name])) ?? game).rules;
  }
  const changed = Object.keys(settings).filter((name) => settings[name] !== before[name]);
  for (const listener of listeners) listener(changed);
}

/** Stored settings that are not listed here stay as they are. */
export function changeSettings(changes) {
  const record = { ...read(SETTINGS).record, ...settings, ...changes };
  adopt(record);
  write(SETTINGS, { ...record, ...settings });
}

export const changeSetting = (name, value) => changeSettings({ [name]: value });

/** The listener is given the names of the settings that have changed. */
export function onSettingsChange(listener) {
  listeners.push(listener);
}

const load = () => adopt(read(SETTINGS).record);

load();
onWrittenElsewhere(SETTINGS, load);
