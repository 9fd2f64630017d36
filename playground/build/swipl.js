// An esbuild plugin that lets swipl-wasm start without waiting, as Python's `Prolog()` must.
// Given its compiled code and its data, nothing is left to wait for, but it would yield twice.

import fs from "node:fs";

const WITHOUT_WAITING = {
  "wasmExports=await createWasm()": "createWasm()",
  'await Module["LZ4"].loadPackage': 'Module["LZ4"].loadPackage',
};

export const synchronousSwipl = {
  name: "synchronous-swipl",
  setup(build) {
    build.onLoad({ filter: /swipl-web\.js$/ }, ({ path }) => {
      let contents = fs.readFileSync(path, "utf8");
      for (const [wait, call] of Object.entries(WITHOUT_WAITING)) {
        if (contents.split(wait).length !== 2) throw new Error(`${path} has changed: ${wait}`);
        contents = contents.replace(wait, call);
      }
      return { contents };
    });
  },
};
