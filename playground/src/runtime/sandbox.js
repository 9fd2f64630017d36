// A hidden frame with an origin of its own and no network. Its workers inherit both.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const MOST_UNANSWERED_PINGS = 15; // one each second

export class Sandbox {
  #frame = document.createElement("iframe");
  #orders;
  #starting; // the `reject` of the worker that is starting
  #workers = 0;
  #pings;
  #unanswered = 0;

  /** A browser that is short of memory may end the frame's process. Then `onLost` is called. */
  constructor(downloads, onLost) {
    const [frame, { port1, port2 }] = [this.#frame, new MessageChannel()];
    this.#orders = port1;
    port1.onmessage = ({ data: { error } }) =>
      error ? this.#starting(new Error(error)) : (this.#unanswered = 0);
    frame.sandbox = "allow-scripts";
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    frame.addEventListener("load", () => frame.contentWindow.postMessage(downloads, "*", [port2]), {
      once: true,
    });
    document.documentElement.append(frame);
    this.#pings = setInterval(() => {
      if (this.#unanswered++ === MOST_UNANSWERED_PINGS) onLost();
      port1.postMessage({ order: "ping" });
    }, 1000);
  }

  get isAnswering() {
    return this.#unanswered <= 1;
  }

  /** Resolves when a new worker is ready, with its `port`, its `words`, and `end` to end it. */
  startWorker() {
    const [id, { port1: port, port2 }] = [this.#workers++, new MessageChannel()];
    const end = () => {
      port.onmessage = null;
      port.close();
      this.#orders.postMessage({ order: "end", id });
    };
    this.#orders.postMessage({ order: "start", id }, [port2]);
    return new Promise((resolve, reject) => {
      this.#starting = reject;
      port.onmessage = ({ data: { words, error } }) =>
        words ? resolve({ port, words, end }) : reject(new Error(error));
    });
  }

  remove() {
    clearInterval(this.#pings);
    this.#frame.remove();
  }
}
