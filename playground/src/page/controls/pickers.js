// The lists from which the problem and the searches are chosen.

import { languages, problems, procedures } from "../catalog.js";
import { byId, element, fill, showValue } from "../dom.js";
import { showFile } from "../editor/pane.js";
import { COMMANDS } from "../exercise/commands.js";
import { change, watch } from "../exercise/desk.js";
import { choose, isProgram, isPython, ROLES } from "../exercise/files.js";
import { language, say } from "../words.js";

let shownLists;

const group = (label, options) => options.length > 0 && element("optgroup", { label }, options);

/** One group for each family: "classic/viaje" is in "classic". */
function courseGroups(entries) {
  const families = Map.groupBy(entries.values(), ({ id }) => id.split("/")[0]);
  const { titles } = languages[language];
  const option = ({ id }) => new Option(titles[id] ? `${id}: ${titles[id]}` : id, id);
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
  fill(byId("script"), own(names.filter(isPython)));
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
  const lists = [language, ...names].join("/");
  if (lists !== shownLists) fillLists(names);
  shownLists = lists;
  markUnfit(exercise);
  for (const role of ROLES) {
    showValue(byId(role), exercise[role]);
    byId(role).parentElement.hidden = !COMMANDS[exercise.command].picks.includes(role);
  }
});
