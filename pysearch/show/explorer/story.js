// What a step did, in words.

const code = (node) => term(nodes.state[node]);

/** What a step did, as a list of sentences. */
function story(step) {
  const node = steps.node[step], tested = steps.tested[step], state = code(node);
  if (is(step, START)) {
    const start = say(!data.tree ? "BEGINS" : step ? "START_AGAIN" : "START", { state });
    return step in data.bounds ? [start, say("BOUND", { bound: data.bounds[step] })] : [start];
  }
  if (steps.answer[step]) return [answerStory(steps.answer[step]), ...(is(step, EXPANDED) ? [say("THEN_EXPANDED")] : [])];
  if (is(step, DISCARDED)) return [fill(data.discards[step], { state, bound: boundAt(step) })];
  if (step === lastStep && data.unfinished) return [[element("b", data.broken ? "ex-broken" : "", ...say("UNFINISHED", { state }))]];
  const sentences = tested >= 0 ? [say(is(step, GOAL) ? "IS_GOAL" : "IS_NO_GOAL", { state: code(tested) })] : [];
  if (is(step, EXPANDED)) sentences.push(expansionStory(step, state));
  else if (data.tree && !is(step, GOAL)) sentences.push(say("NOT_EXPANDED"));
  return sentences;
}

function answerStory(number) {
  const { path, measures, isPath } = data.answers[number - 1];
  const answer = element("b", "ex-found", ...say("ANSWER", { number }));
  return say(isPath ? "ENDS_AT" : "NO_PATH", { answer, state: term(path.at(-1)), measures });
}

function expansionStory(step, state) {
  const given = steps.successors[step], backwards = is(step, BACKWARDS);
  if (!data.tree) return say(backwards ? "ASKS_BACKWARDS" : "ASKS_FORWARDS", { state });
  if (!data.lists) return say(given.length ? "TRY_SUCCESSORS" : "BACKTRACK");
  if (meetingAt(step) >= 0) return say("MEET", { state, meeting: term(given.at(-1)) });
  const name = backwards ? "EXPAND_BACKWARDS" : steps.tested[step] === steps.node[step] ? "EXPAND_IT" : "EXPAND";
  return say(name, { state, nodes: data.newNodes[steps.added[step].length] });
}
