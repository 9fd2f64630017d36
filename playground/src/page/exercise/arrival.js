// Which exercise to open when the page loads, or is given a link.

import { explain, notify } from "../notices.js";
import { say } from "../words.js";
import { open, receive, reopen } from "./desk.js";
import { fromFragment, isLink } from "./link.js";
import * as shelf from "./shelf.js";

export async function arrive() {
  addEventListener("hashchange", openLink);
  addEventListener("popstate", ({ state }) => state && reopen());
  reopen();
  await openLink();
}

/** Open the link in the address, if it has one that can be read. Nothing is run. */
async function openLink() {
  const link = location.hash;
  if (!isLink(link)) return;
  let exercise;
  try {
    exercise = await fromFragment(link);
  } catch (error) {
    return explain("exercise", error);
  }
  const openAfresh = () => {
    receive(exercise, link);
    notify("exercise", say.FROM_A_LINK);
  };
  const earlier = shelf.records().find((record) => record.link === link);
  if (earlier) {
    open(earlier);
    notify("exercise", say.LINK_SEEN_BEFORE, { actions: [[say.START_AGAIN, openAfresh]] });
  } else {
    openAfresh();
  }
  // Left in the address, the link would seem to hold the student's later changes too.
  if (!shelf.hasUnsaved()) history.replaceState(history.state, "", location.href.split("#")[0]);
}
