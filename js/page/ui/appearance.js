// Theme, motion, zoom and fullscreen.
import { commandButton, icon } from "../base/dom.js";
import { changeSetting, onSettingsChange, settings, ZOOMS } from "../storage/settings.js";
import { announce } from "./announcer.js";
import { flash } from "./message.js";

// As --surface, so that the browser's own bar runs into the page's.
const BAR_COLOURS = { light: "#faf7ef", dark: "#111b20" };
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

function apply() {
  const { dataset } = document.documentElement;
  const deviceTheme = prefersDark.matches ? "dark" : "light";
  dataset.theme = settings.theme === "system" ? deviceTheme : settings.theme;
  dataset.fourColours = settings.fourColours;
  dataset.reducedMotion = settings.reducedMotion || prefersStill.matches;
  document.querySelector("meta[name=theme-color]").content = BAR_COLOURS[dataset.theme];
  commandButton("zoomOut").setAttribute("aria-disabled", settings.zoom === ZOOMS[0]);
  commandButton("zoomIn").setAttribute("aria-disabled", settings.zoom === ZOOMS.at(-1));
}

function showFullscreen() {
  const button = commandButton("fullscreen");
  const full = Boolean(document.fullscreenElement);
  button.hidden = !document.fullscreenEnabled;
  button.setAttribute("aria-pressed", full);
  button.firstChild.replaceWith(icon(full ? "windowed" : "fullscreen"));
}

export function keepAppearance() {
  apply();
  showFullscreen();
  document.addEventListener("fullscreenchange", showFullscreen);
  onSettingsChange(apply);
  prefersDark.addEventListener("change", apply);
  prefersStill.addEventListener("change", apply);
}

/** Goes to the step that is nearest to `wanted`. */
export function zoomTo(wanted) {
  const [zoom] = ZOOMS.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  if (zoom === settings.zoom) return;
  changeSetting("zoom", zoom);
  announce(`Zoom ${Math.round(zoom * 100)}%.`);
}

export const zoomBy = (steps) =>
  zoomTo(ZOOMS[ZOOMS.indexOf(settings.zoom) + steps] ?? settings.zoom);

export async function toggleFullscreen() {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
  } catch {
    flash("This browser does not allow fullscreen here.");
  }
}
