// Makes a new Pyodide ready to serve.

const PREPARE = `
import sys, sysconfig

# Its folders read "//lib/...", so an error in one of them would pass for the student's.
sysconfig.get_config_vars().update(base="", installed_base="")
sys.path.append(sysconfig.get_path("purelib") + "/wheels")
sys.path.remove("")  # A student's random.py must not take the place of Python's.
sys.dont_write_bytecode = True

from pysearch.playground.serve import prepare
prepare()
`;

/** Gives, in each language, the sentences for a run that breaks Python. */
export function prepare(pyodide) {
  return JSON.parse(pyodide.runPython(PREPARE));
}
