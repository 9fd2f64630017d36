// Over the editor: the exercise's statement or, for someone who has just come, what to do.

import { byId } from "../dom.js";
import { watch } from "../exercise/desk.js";
import { say } from "../words.js";

watch(({ title, statement, files }, isAnother) => {
  const isSet = Boolean(title || statement);
  const panel = byId("statement");
  panel.hidden = !isSet;
  if (isAnother) panel.open = true;
  panel.querySelector("summary").textContent = title || say.EXERCISE();
  panel.querySelector("p").textContent = statement;
  // The welcome does not vanish as the student begins to type under it.
  if (isAnother || isSet) byId("welcome").hidden = isSet || files.length > 0;
  document.title = title || say.PAGE_TITLE();
});
