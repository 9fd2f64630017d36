// Practice mode: the student picks each next node. How every open node stands is in the data,
// one letter for each (see practice.py); this only finds the words.

const practice = {
  isOn: false,
  firstTries: new Map(), // by step: "right", "tied" or "wrong"
  isAsking: () => practice.isOn && Boolean(data.practice.questions[cursor.step]),
  isOver: () => cursor.step >= data.practice.questions.length,
};
const BEST = { shallowest: "THE_SHALLOWEST", deepest: "THE_DEEPEST" };
const NOT_BEST = { shallowest: "NOT_THE_SHALLOWEST", deepest: "NOT_THE_DEEPEST" };
const VERDICTS = { right: "RIGHT", tied: "TIED", wrong: "WRONG" };

const dueNode = () => steps.node[cursor.step + 1];
const standingOf = (node) => data.practice.questions[cursor.step][cursor.open.flat().indexOf(node)];

/** A node with the value that the search chooses by. */
function valued(node) {
  const { order } = data.practice, byDepth = order in BEST;
  const fields = { state: labelOf(nodes.state[node]), name: byDepth ? words.DEPTH : order, value: nodes[byDepth ? "depth" : order][node] };
  return element("code", "", ...say("VALUED", fields));
}

function whyItIsDue() {
  const { order, tieRule, questions } = data.practice, fields = { due: valued(dueNode()), name: order };
  const letters = questions[cursor.step].replaceAll("s", "");
  if (letters.length === 1) return [say("THE_ONLY_ONE", fields)];
  if (letters.split("t").length > 2) return [say("WINS_THE_TIE", fields), [tieRule]];
  return [say(BEST[order] ?? "THE_LEAST", fields)];
}

/** The outcome of picking a node, and why. Why a node is wrong never names the right one. */
function judge(node) {
  if (node === dueNode()) return ["right", whyItIsDue()];
  const { order, tieRule } = data.practice, fields = { given: valued(node), due: valued(dueNode()), name: order };
  const standing = standingOf(node);
  if (standing === "t") return ["tied", [say("LOSES_THE_TIE", fields), [tieRule]]];
  if (standing === "r") return ["tied", [say("BY_ROUNDING", fields)]];
  return ["wrong", [say(standing === "s" ? "OTHER_SIDE" : NOT_BEST[order] ?? "NOT_THE_LEAST", fields)]];
}

/** A wrong pick leaves the question open. After any other, the search takes its own node. */
function respond(outcome, reasons) {
  if (outcome && !practice.firstTries.has(cursor.step)) practice.firstTries.set(cursor.step, outcome);
  if (outcome === "wrong") drawPractice();
  else show(cursor.step + 1);
  const verdict = outcome ? [[element("b", "", words[VERDICTS[outcome]])]] : [];
  find("verdict").replaceChildren(...spaced([...verdict, ...reasons]));
  find("verdict").dataset.outcome = outcome ?? "";
}

function pickNode(picked) {
  if (picked === undefined || !practice.isAsking()) return;
  const node = Number(picked);
  respond(...(cursor.isOpen[node] ? judge(node) : ["wrong", [say("NOT_OPEN", { given: code(node) })]]));
}

/** A state stands for the best of its open nodes. */
function pickState(picked) {
  if (picked === undefined || !practice.isAsking()) return;
  const own = cursor.open.flat().filter((node) => nodes.state[node] === Number(picked));
  const best = own.includes(dueNode()) ? dueNode() : own.find((node) => "tr".includes(standingOf(node))) ?? own[0];
  respond(...(own.length ? judge(best) : ["wrong", [say("NOT_OPEN", { given: term(Number(picked)) })]]));
}

const revealNode = () => respond(null, whyItIsDue());

function drawPractice() {
  live.classList.toggle("ex-practising", practice.isOn);
  live.classList.toggle("ex-asking", practice.isAsking());
  button("forward").firstChild.textContent = practice.isAsking() ? words.SHOW_ME : words.FORWARD;
  if (!practice.isOn) return;
  const tally = { right: 0, tied: 0, wrong: 0 };
  for (const outcome of practice.firstTries.values()) tally[outcome]++;
  find("question").textContent = practice.isAsking() ? words.ASK : practice.isOver() ? words.PRACTICE_OVER : words.NOTHING_TO_PICK;
  find("tally").textContent = say("TALLY", tally).join("");
  find("verdict").replaceChildren();
}
