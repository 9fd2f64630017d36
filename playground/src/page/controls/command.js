// The tabs of the commands and, under them, the query and the options that are set.

import { offerOptions } from "../dialogs/options.js";
import { button, byId, element, fill, showValue } from "../dom.js";
import { COMMANDS } from "../exercise/commands.js";
import { change, watch } from "../exercise/desk.js";
import { optionsOf, setOption } from "../exercise/options.js";
import { queryOf } from "../exercise/request.js";
import { tabList } from "../tabs.js";
import { say } from "../words.js";

const tabOf = ([name, { label, about }]) => ({ name, label: label(), title: about() });
const showTabs = tabList(byId("commands"), (name) => change((it) => (it.command = name)));

byId("options").onclick = () => offerOptions();
byId("tree").onchange = ({ target }) => change((exercise) => (exercise.tree = target.checked));
for (const key of ["query", "input"]) {
  byId(key).oninput = ({ target }) => change((exercise) => (exercise[key] = target.value));
}

function chip({ name, label, value }) {
  const clear = () => {
    change((exercise) => setOption(exercise, name, ""));
    byId("options").focus();
  };
  return element(
    "li",
    {},
    button([label(), " ", element("code", {}, value)], () => offerOptions(name)),
    button("×", clear, { ariaLabel: say.CLEAR_OPTION({ option: label() }) }),
  );
}

watch((exercise, isAnother) => {
  showTabs(Object.entries(COMMANDS).map(tabOf), exercise.command);
  fill(
    byId("chips"),
    optionsOf(exercise)
      .filter(({ value }) => value)
      .map(chip),
  );
  byId("asking").hidden = exercise.command !== "query";
  showValue(byId("query"), exercise.query);
  showValue(byId("input"), exercise.input);
  byId("query").placeholder = queryOf({ ...exercise, query: "" }) || say.TYPE_A_QUERY();
  byId("tree").checked = exercise.tree;
  if (isAnother) byId("input").closest("details").open = Boolean(exercise.input);
});
