// SWI-Prolog for pysearch/swi/webassembly.py. Each Prolog is a WebAssembly instance of its own.

import createModule from "swipl-wasm/dist/swipl/swipl-web.js";
import { shareFolders } from "./sharing.js";

const DEVICE = "/dev/python";
const MILLISECONDS_BETWEEN_ASKING = 20;
const PL_Q_NORMAL = 2;
const encoder = new TextEncoder();

export class Prolog {
  #module;
  #memory;
  #python;
  #asked = 0;
  #input = new Uint8Array();

  /** `code` is the compiled module, and `library` SWI-Prolog's own files. It sees Python's too. */
  constructor({ code, library }, pythonFS) {
    // The build makes this start-up synchronous: see build/swipl.js.
    const module = (this.#module = {
      getPreloadedPackage: () => library,
      instantiateWasm: (imports, receive) => {
        const instance = new WebAssembly.Instance(code, imports);
        this.#memory = Object.values(instance.exports).find(
          (it) => it instanceof WebAssembly.Memory,
        );
        // By default it would load library(wasm), whose operators and predicates swipl lacks.
        module.onRuntimeInitialized = null;
        receive(instance);
      },
      awaitReply: () => this.#give(this.#python.reply()),
      heartbeat: () => this.#give(this.#isTimeToAsk() ? this.#python.heartbeat() : "go"),
    });
    createModule(module).catch((error) => console.error(error));
    this.#addDevice();
    shareFolders(pythonFS, module.FS);
    module.FS.chdir(pythonFS.cwd());
  }

  /** Start SWI-Prolog and load the bridge. Returns an image from which others start at once. */
  boot(bridge) {
    const module = this.#module;
    const words = ["swipl", "-q", "--no-packs", "--no-signals"];
    const argv = module._malloc(4 * words.length);
    words.forEach((word, index) =>
      module.setValue(argv + 4 * index, module.stringToNewUTF8(word), "*"),
    );
    const started =
      module._PL_initialise(words.length, argv) &&
      this.call(`use_module('${bridge}', [])`) &&
      this.call("pysearch_webassembly:boot");
    if (!started) throw new Error(bridge);
    const memory = new Uint8Array(this.#memory.buffer);
    const streams = module.FS.streams.filter((stream) => stream?.fd > 2);
    return {
      memory: memory.slice(0, memory.findLastIndex((byte) => byte) + 1),
      streams: streams.map(({ fd, path, flags, position }) => ({ fd, path, flags, position })),
    };
  }

  /** Become what `boot` left. Python gets each piece of text in `hear`, and answers in `reply` and `heartbeat`. */
  resume(image, python) {
    const { FS } = this.#module;
    this.#python = python;
    new Uint8Array(this.#memory.buffer).set(image.memory);
    for (const { fd, path, flags, position } of image.streams) {
      const stream = FS.open(path, flags);
      stream.position = position;
      FS.closeStream(stream.fd);
      FS.createStream(stream, fd);
    }
  }

  /** Run a goal, with a line for it to read. If this throws, the instance is of no further use. */
  call(goal, line) {
    const module = this.#module;
    if (line !== undefined) this.#give(line);
    const frame = module._PL_open_foreign_frame();
    const [term, text, name] = [
      module._PL_new_term_ref(),
      ...[goal, "call"].map(module.stringToNewUTF8),
    ];
    module._PL_chars_to_term(text, term);
    // PL_call would switch off the exception hook that bridge/frames.pl needs.
    const query = module._PL_open_query(0, PL_Q_NORMAL, module._PL_predicate(name, 1, 0), term);
    const succeeded = module._PL_next_solution(query);
    module._PL_close_query(query);
    module._PL_discard_foreign_frame(frame);
    [text, name].forEach(module._free);
    return Boolean(succeeded);
  }

  size() {
    return this.#memory.buffer.byteLength;
  }

  #isTimeToAsk() {
    const now = performance.now();
    if (now - this.#asked < MILLISECONDS_BETWEEN_ASKING) return false;
    this.#asked = now;
    return true;
  }

  #give(line) {
    this.#input = encoder.encode(`${line}\n`);
  }

  #addDevice() {
    const { FS } = this.#module;
    const [number, decoder] = [FS.makedev(99, 0), new TextDecoder()];
    FS.registerDevice(number, {
      open: (stream) => (stream.seekable = false),
      read: (stream, heap, offset, length) => {
        const part = this.#input.subarray(0, length);
        this.#input = this.#input.subarray(length);
        heap.set(part, offset);
        return part.length;
      },
      write: (stream, heap, offset, length) => {
        this.#python.hear(decoder.decode(heap.subarray(offset, offset + length), { stream: true }));
        return length;
      },
    });
    FS.mkdev(DEVICE, number);
  }
}
