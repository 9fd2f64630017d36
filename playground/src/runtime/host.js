// What Python asks of JavaScript. pysearch/host.py describes each function.

import { Prolog } from "./prolog.js";

const SIGALRM = 14;
const POLLS_BETWEEN_CLOCK_READINGS = 32;

/** Start a first SWI-Prolog, and give its image. `swipl` has its `code` and its `library`. */
export function prologImage(pyodide, swipl) {
  const folder = pyodide.runPython("import pysearch.swi; pysearch.swi.__path__[0]");
  return new Prolog(swipl, pyodide.FS).boot(`${folder}/bridge/webassembly.pl`);
}

/** `post` takes an event for the page. `onLife` is called often, as long as Python gets to run. */
export function installHost(pyodide, swipl, image, { post, onLife }) {
  const alarm = installAlarm(pyodide, onLife);
  pyodide.registerJsModule("playground_host", {
    start_prolog: (...given) => startProlog(pyodide, swipl, image, ...given),
    set_alarm: alarm.set,
    python_size: () => pyodide._module.HEAP8.length,
    post,
  });
}

/** Python reads its "interrupt buffer" as it runs, and takes a number there for a signal. */
function installAlarm(pyodide, onLife) {
  let [interval, due, polls] = [0, Infinity, 0];
  pyodide.setInterruptBuffer({
    get 0() {
      if (++polls % POLLS_BETWEEN_CLOCK_READINGS) return 0;
      const now = performance.now();
      onLife(now);
      if (now < due) return 0;
      due = now + interval;
      return SIGALRM;
    },
    set 0(_) {},
  });
  return {
    set(seconds) {
      interval = 1000 * seconds || Infinity;
      due = performance.now() + interval;
    },
  };
}

function startProlog(pyodide, swipl, image, stackLimit, ...borrowed) {
  const callbacks = borrowed.map((callback) => callback.copy());
  const [hear, reply, heartbeat] = callbacks.map(orElseEnd);
  let prolog = new Prolog(swipl, pyodide.FS);
  prolog.resume(image, { hear, reply, heartbeat });
  prolog.call(`set_prolog_flag(stack_limit, ${stackLimit})`);
  return {
    serve(request) {
      try {
        prolog.call("pysearch_webassembly:serve", request);
      } catch (error) {
        if (error instanceof pyodide.ffi.PythonError || error.pyodide_fatal_error) throw error;
        return error.name;
      }
    },
    size: () => prolog.size(),
    release() {
      prolog = null;
      callbacks.forEach((callback) => callback.destroy());
    },
  };
}

/** The only way out of a Prolog that is running is to throw through it. */
function orElseEnd(callback) {
  return (...given) => {
    const result = callback(...given);
    if (!result) throw new Error();
    return result;
  };
}
