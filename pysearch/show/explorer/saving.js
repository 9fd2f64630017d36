// The hand trace as a file. Its text is shown too, as a notebook or a frame may forbid downloads.

let traces = null; // by suffix
find("download").hidden = window.origin === "null" && window.parent !== window; // a sandboxed frame

async function unpackTraces() {
  const bytes = Uint8Array.from(atob(data.traces), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function showTrace(suffix) {
  traces ??= await unpackTraces();
  const link = find("download");
  for (const choice of root.querySelectorAll("[data-suffix]")) choice.setAttribute("aria-pressed", choice.dataset.suffix === suffix);
  find("trace").value = traces[suffix].replace(/^\ufeff/, "");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(traces[suffix].toWellFormed())}`;
  link.download = data.name + suffix;
}

/** Not by navigator.clipboard, which a sandboxed frame does not have. */
function copyTrace() {
  find("trace").select();
  document.execCommand("copy");
}
