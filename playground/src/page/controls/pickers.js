// The lists from which the problem and the searches are chosen.

import { problems, procedures, say } from "../catalog.js";
import { byId, element, fill, showValue } from "../dom.js";
import { showFile } from "../editor/pane.js";
import { COMMANDS } from "../exercise/commands.js";
import { change, watch } from "../exercise/desk.js";
import { choose, isProgram } from "../exercise/files.js";

const ROLES = ["problem", "search", "procedure", "port"];
let shownNames;

const group = (label, options) => options.length > 0 && element("optgroup", { label }, options);

/** One group for each family: "classic/viaje" is in "classic". */
function courseGroups(entries) {
  const families = Map.groupBy(entries.values(), ({ id }) => id.split("/")[0]);
  const option = ({ id, title }) => new Option(title ? `${id}: ${title}` : id, id);
  return [...families].map(([family, members]) => group(family, members.map(option)));
}

function fillLists(names) {
  const own = (some) =>
    group(
      say.MY_FILES(),
      some.map((name) => new Option(name, name)),
    );
  const programs = names.filter(isProgram);
  fill(byId("problem"), own(names), courseGroups(problems));
  fill(byId("search"), own(programs), courseGroups(procedures));
  fill(byId("procedure"), courseGroups(procedures), own(programs));
  fill(byId("port"), new Option(say.COURSE_PYTHON(), ""), own(programs));
}

/** Grey out the searches that need what the course's problem lacks, such as a heuristic. */
function markUnfit({ command, problem }) {
  const fit = COMMANDS[command].picks.includes("problem") && problems.get(problem)?.procedures;
  for (const option of [...byId("search").options, ...byId("procedure").options]) {
    option.disabled = Boolean(fit) && procedures.has(option.value) && !fit.includes(option.value);
  }
}

for (const role of ROLES) {
  byId(role).onchange = ({ target: { value } }) => {
    change((exercise) => choose(exercise, role, value));
    if (role === "problem" || isProgram(value)) showFile(value);
  };
}

watch((exercise) => {
  const names = exercise.files.map((file) => file.name);
  if (names.join("/") !== shownNames) fillLists(names);
  shownNames = names.join("/");
  markUnfit(exercise);
  for (const role of ROLES) {
    showValue(byId(role), exercise[role]);
    byId(role).parentElement.hidden = !COMMANDS[exercise.command].picks.includes(role);
  }
});
