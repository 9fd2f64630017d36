// Runs in the sandboxed frame. It unpacks the downloads once, and starts and ends workers.
// No student's code runs here, and only the first worker is heard, before it has run any.

const workers = new Map();

onmessage = ({ source, data, ports: [page] }) => {
  if (source !== parent) return;
  onmessage = null;
  const parts = unpacked(data);
  page.onmessage = ({ data: { order, id }, ports: [port] }) => {
    if (order === "start") {
      workers.set(id, start(parts, port));
    } else if (order === "end") {
      workers.get(id).then((worker) => worker?.terminate());
      workers.delete(id);
    }
    page.postMessage(order);
  };
};

async function unpacked(downloads) {
  const [script, archive, library, pythonCode, code] = await Promise.all([
    inflated(downloads.worker, "text/javascript").blob().then(URL.createObjectURL),
    inflated(downloads.files).arrayBuffer(),
    inflated(downloads.library).arrayBuffer(),
    WebAssembly.compileStreaming(inflated(downloads.python, "application/wasm")),
    WebAssembly.compileStreaming(inflated(downloads.prolog, "application/wasm")),
  ]);
  return { script, archive, pythonCode, swipl: { code, library }, images: null };
}

function inflated(bytes, type = "application/octet-stream") {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

async function start(whenUnpacked, port) {
  try {
    const parts = await whenUnpacked;
    const worker = new Worker(parts.script);
    if (!parts.images) worker.addEventListener("message", ({ data }) => (parts.images = data), { once: true });
    worker.postMessage(parts, [port]);
    return worker;
  } catch (error) {
    port.postMessage({ kind: "failed", text: String(error) });
  }
}
