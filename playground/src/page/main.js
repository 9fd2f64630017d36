// The playground's page. Each part watches the open exercise, in exercise/desk.js.

import "./styles/base.css";
import "./styles/layout.css";
import "./styles/editor.css";
import "./styles/results.css";
import "./styles/dialogs.css";

import "./controls/language.js";
import "./controls/command.js";
import "./controls/pickers.js";
import "./controls/statement.js";
import "./results/running.js";

import { offerLink } from "./dialogs/share.js";
import { offerWork } from "./dialogs/work.js";
import { byId } from "./dom.js";
import { offerFileActions } from "./editor/actions.js";
import { arrive } from "./exercise/arrival.js";
import { decode } from "./loading.js";

byId("share").onclick = offerLink;
byId("work").onclick = offerWork;
offerFileActions(decode);
await arrive();
document.body.className = "started";
