// The text of site/licences.txt: the licence of everything that the site carries.

import fs from "node:fs";
import path from "node:path";
import { PLAYGROUND, ROOT, WHEELS, filesUnder } from "./places.js";

const LICENCE_FILE = /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i;
const KEPT_HERE = path.join(PLAYGROUND, "licences"); // those that their packages leave out
const WITHOUT_A_FILE = ["pyodide"];
const NOT_IN_THE_SITE = /^(esbuild|@esbuild\/.*|@types\/.*|wabt|ws)$/;

export function licences() {
  const kept = filesUnder(KEPT_HERE).map((name) => [path.parse(name).name, read(KEPT_HERE, name)]);
  const all = [["pysearch", read(ROOT, "LICENSE")], ...kept, ...npmPackages(), ...wheels()];
  return all.map(([name, text]) => `${"=".repeat(79)}\n${name}\n\n${text.trim()}\n`).join("\n");
}

function npmPackages() {
  return Object.entries(JSON.parse(read(PLAYGROUND, "package-lock.json")).packages)
    .map(([folder, { version }]) => ({
      folder,
      version,
      name: folder.split("node_modules/").at(-1),
    }))
    .filter(({ name }) => name && !NOT_IN_THE_SITE.test(name) && !WITHOUT_A_FILE.includes(name))
    .map(({ folder, version, name }) => [
      `${name} ${version}`,
      licenceIn(path.join(PLAYGROUND, folder)),
    ]);
}

function wheels() {
  return fs
    .readdirSync(WHEELS)
    .filter((name) => name.endsWith(".dist-info"))
    .map((name) => [path.parse(name).name.replace("-", " "), licenceIn(path.join(WHEELS, name))]);
}

function licenceIn(folder) {
  const names = filesUnder(folder).filter((name) => LICENCE_FILE.test(name));
  if (!names.length) throw new Error(`${folder} has no licence file: add one to ${KEPT_HERE}`);
  return names.map((name) => read(folder, name)).join("\n");
}

function read(folder, name) {
  return fs.readFileSync(path.join(folder, name), "utf8");
}
