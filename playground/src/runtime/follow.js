// Listens to a worker that is running a student's code, and so may say anything.

const EVENTS = ["output", "answer", "progress"];
const MOST_EVENTS = 100_000;
const GRACE_SECONDS = 4;

/**
 * Passes on events and then the result, and returns a function that ends the worker.
 * One that is silent for longer than its time limit is in a loop that it cannot interrupt itself.
 */
export function follow(worker, sandbox, onEvent, onResult) {
  let [limit, silence, events] = [undefined, 0, 0];
  worker.port.onmessage = ({ data }) => {
    silence = 0;
    if (data?.kind === "result") onResult(Object(data.result));
    else if (++events > MOST_EVENTS) onResult(failure(worker.words.crashed));
    else if (data?.kind === "limit") limit ??= data;
    else if (EVENTS.includes(data?.kind)) onEvent(data);
  };
  // Seconds are counted and not read from a clock, which would go on while the computer sleeps.
  const watch = setInterval(() => {
    const isOverdue = ++silence > limit?.seconds + GRACE_SECONDS;
    if (isOverdue && sandbox.isAnswering) onResult(failure(limit.text, "warning"));
  }, 1000);
  return () => {
    clearInterval(watch);
    worker.end();
  };
}

export function failure(message, severity = "error") {
  return { problems: [{ message, file: null, line: null, severity }] };
}
