// A hidden frame with an origin of its own and no network. Its workers inherit both.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

export class Sandbox {
  /** How many times in a row `ping` has had no answer. A browser may end a frame's process. */
  unanswered = 0;
  #frame = document.createElement("iframe");
  #orders;
  #workers = 0;

  constructor(downloads) {
    const [frame, { port1, port2 }] = [this.#frame, new MessageChannel()];
    this.#orders = port1;
    port1.onmessage = () => (this.unanswered = 0);
    frame.sandbox = "allow-scripts";
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    frame.addEventListener("load", () => frame.contentWindow.postMessage(downloads, "*", [port2]), { once: true });
    document.documentElement.append(frame);
  }

  /** Gives the port to a new worker, and a function that ends it. */
  startWorker() {
    const [id, { port1, port2 }] = [this.#workers++, new MessageChannel()];
    this.#orders.postMessage({ order: "start", id }, [port2]);
    const end = () => {
      port1.onmessage = null;
      port1.close();
      this.#orders.postMessage({ order: "end", id });
    };
    return { port: port1, end };
  }

  ping() {
    this.unanswered++;
    this.#orders.postMessage({ order: "ping" });
  }

  remove() {
    this.#frame.remove();
  }
}
