// Where things are, and how to list them.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const PLAYGROUND = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = path.resolve(PLAYGROUND, "..");
export const SITE = path.join(ROOT, "site");
export const NPM = path.join(PLAYGROUND, "node_modules");
export const WHEELS = path.join(PLAYGROUND, "wheels");

/** Every file under a folder, as sorted relative paths with "/". */
export function filesUnder(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"))
    .sort();
}
