// Runs in the sandboxed frame. It unpacks the downloads once, and starts and ends workers.
// No student's code runs here, and only the first worker is heard, before it has run any.

const workers = new Map();

onmessage = ({ source, data, ports: [page] }) => {
  if (source !== parent) return;
  onmessage = null;
  const parts = unpacked(data);
  const fail = (error) => page.postMessage({ error: error.message || String(error) });
  page.onmessage = ({ data: { order, id }, ports: [port] }) => {
    if (order === "ping") page.postMessage({});
    else if (order === "end") end(id);
    else parts.then((parts) => workers.set(id, start(parts, port, fail))).catch(fail);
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

function start(parts, port, fail) {
  const worker = new Worker(parts.script);
  if (!parts.images) {
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      parts.images = data;
      worker.onmessage = worker.onerror = null;
    };
  }
  worker.postMessage(parts, [port]);
  return worker;
}

function end(id) {
  workers.get(id).terminate();
  workers.delete(id);
}
