// The player's settings. Each has a list of values, of which the first is the default.
import { GAMES } from "../../library/simplesimon.js";
import { onWrittenElsewhere, read, write } from "./store.js";

export const SETTINGS = "settings";
export const DIFFICULTIES = ["easy", "medium", "hard", "any"];
export const ZOOMS = [0.7, 0.85, 1, 1.2, 1.45, 1.75, 2];

/** Each game has its own, because "any" deal is nearly always lost in some. */
export const difficultySetting = (game) => `difficulty.${game}`;

const CHOICES = {
  ...Object.fromEntries(GAMES.map(({ name }) => [difficultySetting(name), DIFFICULTIES])),
  faceUp: [false, true],
  tap: ["send", "pick"],
  supermoves: [true, false],
  watch: [false, true],
  markDestinations: [false, true],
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
  const changed = Object.keys(settings).filter((name) => settings[name] !== before[name]);
  for (const listener of listeners) listener(changed);
}

export function changeSettings(changes) {
  adopt({ ...settings, ...changes });
  write(SETTINGS, { ...settings });
}

export const changeSetting = (name, value) => changeSettings({ [name]: value });

/** The listener is given the names of the settings that have changed. */
export function onSettingsChange(listener) {
  listeners.push(listener);
}

const load = () => adopt(read(SETTINGS).record);

load();
onWrittenElsewhere(SETTINGS, load);
