// Fetches the runtimes. The build compresses them, so that any web server sends them small.

/** Gives the bytes of each of DOWNLOADS, which the build defines as { name: { file, size } }. */
export async function download(onLoad) {
  const total = Object.values(DOWNLOADS).reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  const count = (bytes) => onLoad({ loaded: (loaded += bytes), total });
  count(0);
  const fetching = Object.entries(DOWNLOADS).map(async ([name, part]) => [
    name,
    await fetched(part, count),
  ]);
  return Object.fromEntries(await Promise.all(fetching));
}

async function fetched({ file, size }, count) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: ${response.status} ${response.statusText}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength !== size) throw new Error(`${file}: ${bytes.byteLength} / ${size} B`);
  return bytes;
}
