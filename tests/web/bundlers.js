// Bundles the project in the working folder with each bundler, given no settings but where to
// write. Prints the addresses of Vite's development servers, and ends when its input does.
import { copyFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as newestVite from "vite";
import * as vite5 from "vite-5";
import webpack from "webpack";

const servers = {};
for (const [name, vite] of Object.entries({ vite: newestVite, "vite-5": vite5 })) {
  const logLevel = "warn";
  await vite.build({ logLevel, base: "./", build: { outDir: `out/${name}` } });
  const cacheDir = `node_modules/.${name}`;
  const server = await vite.createServer({
    logLevel,
    cacheDir,
    server: { host: "127.0.0.1", port: 0 },
  });
  [servers[name]] = (await server.listen()).resolvedUrls.local;
}

for (const mode of ["development", "production"]) {
  const output = { path: resolve(`out/webpack-${mode}`), filename: "game.js" };
  const stats = await promisify(webpack)({ mode, entry: "./game.js", output });
  if (stats.hasErrors()) throw new Error(stats.toString());
  copyFileSync("index.html", `${output.path}/index.html`);
}

const bundle = (entry, outfile, more) =>
  esbuild.build({ entryPoints: [entry], outfile, bundle: true, ...more });
await bundle("game.js", "out/esbuild/game.js");
copyFileSync("index.html", "out/esbuild/index.html");
await bundle("program.js", "out/program.cjs", { platform: "node" });
await bundle("program.js", "out/program.mjs", { platform: "node", format: "esm", minify: true });
await bundle("lost.js", "out/lost.cjs", { platform: "node", logLevel: "error" });

console.log(JSON.stringify(servers));
process.stdin.resume().on("end", () => process.exit());
