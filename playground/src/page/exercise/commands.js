// The commands, and the options that each takes.

import { say } from "../words.js";

/**
 * `picks` are the fields of an exercise that the command needs chosen. `search` is the one search
 * to run; `procedure` and `port` are a reference and the search that is held against it.
 */
export const COMMANDS = {
  query: { label: say.QUERY, about: say.QUERY_ABOUT, picks: ["problem", "search"], n: 10 },
  solve: { label: say.SOLVE, about: say.SOLVE_ABOUT, picks: ["problem", "search"], n: 1 },
  compare: {
    label: say.COMPARE,
    about: say.COMPARE_ABOUT,
    picks: ["problem", "procedure", "port"],
  },
  explore: { label: say.EXPLORE, about: say.EXPLORE_ABOUT, picks: ["problem", "search"] },
  step: { label: say.STEP, about: say.STEP_ABOUT, picks: ["problem", "procedure", "port"] },
  table: { label: say.TABLE, about: say.TABLE_ABOUT, picks: ["problem"] },
  check: { label: say.CHECK, about: say.CHECK_ABOUT, picks: ["problem"] },
  verify: { label: say.VERIFY, about: say.VERIFY_ABOUT, picks: ["procedure", "port"] },
  script: { label: say.SCRIPT, about: say.SCRIPT_ABOUT, picks: ["script"] },
};

const SEARCHES = ["solve", "compare", "explore", "step"];
const READS_A_PROBLEM = [...SEARCHES, "table", "check"];
const RUNS_A_SEARCH = [...SEARCHES, "verify"];

// An option belongs to the problem, a search or the command, and comes back when that one does.
const ofProblem = (label, more) => ({ label, of: "problem", commands: READS_A_PROBLEM, ...more });
const ofReference = (label) => ({ label, of: "reference", commands: RUNS_A_SEARCH });
const ofCommand = (label, commands, values) => ({ label, of: "command", commands, values });

const ALL_BUT_PROLOG = [".py", ".csv", ".tsv", ".txt", ".edges"];
const TABLES = ALL_BUT_PROLOG.slice(1);

/** By their Python names. One with `suffixes` is only for the student's files of those kinds. */
export const OPTIONS = {
  start: ofProblem(say.START),
  goal: ofProblem(say.GOAL),
  n: ofCommand(say.ANSWERS, ["query", ...SEARCHES]),
  engine: ofCommand(say.ENGINE, ["solve", "explore", "table"], ["python", "prolog"]),
  level: ofCommand(
    say.LEVEL,
    ["compare", "verify"],
    ["valid", "strategy", "cost", "first", "order", "tests"],
  ),
  ties: ofReference(say.TIES),
  repeated: ofReference(say.REPEATED),
  test_when: ofReference(say.TEST_WHEN),
  weight: ofReference(say.WEIGHT),
  bound: ofReference(say.BOUND),
  entry: { label: say.ENTRY, of: "own search", commands: RUNS_A_SEARCH },
  move: ofProblem(say.MOVE, { suffixes: [".pl"] }),
  is_goal: ofProblem(say.IS_GOAL, { suffixes: [".pl"] }),
  heuristic: ofProblem(say.HEURISTIC, { suffixes: [".pl", ...ALL_BUT_PROLOG] }),
  use: ofProblem(say.USE, { suffixes: [".py"] }),
  direction: ofProblem(say.DIRECTION, { suffixes: ALL_BUT_PROLOG, values: ["one-way", "two-way"] }),
  cost_from: ofProblem(say.COST_FROM, { suffixes: ALL_BUT_PROLOG }),
  decimal: ofProblem(say.DECIMAL, { suffixes: TABLES, values: ["point", "comma"] }),
  timeout: ofCommand(say.TIMEOUT, Object.keys(COMMANDS)),
  memory: ofCommand(say.MEMORY, Object.keys(COMMANDS)),
  max_tests: ofCommand(say.MAX_TESTS, [...SEARCHES, "table"]),
  max_steps: ofCommand(say.MAX_STEPS, ["explore", "step"]),
  max_states: ofCommand(say.MAX_STATES, ["check"]),
  seed: ofCommand(say.SEED, [...RUNS_A_SEARCH, "table"]),
};
