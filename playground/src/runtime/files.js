// Sets of files, as Maps from path to bytes: in one archive, and in Emscripten's file systems.

/** An archive is the length of its index, the index as JSON, and then each file's bytes. */
export function pack(files) {
  const index = new TextEncoder().encode(
    JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length])),
  );
  return new Blob([new Uint32Array([index.length]), index, ...files.values()]);
}

export function unpack(buffer) {
  let end = 4 + new Uint32Array(buffer, 0, 1)[0];
  const index = JSON.parse(new TextDecoder().decode(buffer.slice(4, end)));
  return new Map(
    index.map(([path, size]) => [path, new Uint8Array(buffer, (end += size) - size, size)]),
  );
}

/** The file system takes the bytes as they are, and makes no copy. */
export function writeFiles(FS, files) {
  const made = new Set();
  for (const [path, bytes] of files) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) FS.mkdirTree(folder);
    made.add(folder);
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

export function readFiles(FS, folder, files = new Map()) {
  for (const name of FS.readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .sort()) {
    const path = `${folder}/${name}`;
    const { mode } = FS.lstat(path);
    if (FS.isDir(mode)) readFiles(FS, path, files);
    else if (FS.isFile(mode)) files.set(path, FS.readFile(path));
  }
  return files;
}
