// What may import what. scripts/lint checks it with dependency-cruiser.

// From the top down: each folder or file imports only from those after it.
const LAYERS = [
  "page/main.js",
  "page/commands.js",
  "page/offline.js",
  "page/learn/",
  "page/editor/",
  "page/dialogs/",
  "page/coach/",
  "page/input/",
  "page/table/",
  "page/session/",
  "page/ui/",
  "page/storage/",
  "page/engine/",
  "page/game/",
  "page/base/",
  "library/embedded.js",
  "library/simplesimon.js",
  "library/index.js",
  "library/load.js",
  "library/solver/",
  "library/plain.js",
  "library/parse-board.js",
  "library/formats/",
  "library/games/",
  "library/options.js",
  "library/errors.js",
].map((path) => `^js/${path}`);

const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((path, index) =>
      rule("imports-go-down", { path }, { path: LAYERS.slice(0, index + 1) }),
    ),
    rule("every-file-has-a-layer", {}, { pathNot: LAYERS }),
    rule("no-circles", {}, { circular: true }),
    rule(
      "the-page-uses-the-public-entry",
      { path: "^js/page/" },
      { path: "^js/library/", pathNot: "^js/library/simplesimon.js" },
    ),
  ],
  options: { exclude: "/(built|public)/|\\.d\\.ts$" },
};
