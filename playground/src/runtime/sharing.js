// Lets one Emscripten program use another's files, as two processes on one computer do.

const NOT_SHARED = [".", "..", "dev", "proc"];
const DEVICE = 2; // The guest's own files are on 1, and have the same inode numbers.
const SEEK_CURRENT = 1;
const SEEK_END = 2;

/** Each top folder of the file system `owner` appears in `guest`, under the same name. */
export function shareFolders(owner, guest) {
  const fileSystem = passingOn(owner, guest);
  for (const name of owner.readdir("/").filter((name) => !NOT_SHARED.includes(name))) {
    if (!owner.isDir(owner.lstat(`/${name}`).mode)) continue;
    guest.mkdirTree(`/${name}`);
    guest.mount(fileSystem, {}, `/${name}`);
  }
}

function passingOn(owner, guest) {
  const path = (node, name) => guest.getPath(node) + (name ? `/${name}` : "");
  const newNode = (parent, name, mode) =>
    Object.assign(guest.createNode(parent, name, mode), { node_ops, stream_ops });

  const node_ops = withErrorsOf(guest, {
    lookup: (parent, name) => newNode(parent, name, owner.stat(path(parent, name)).mode),
    getattr: (node) => ({ ...owner.stat(path(node)), dev: DEVICE }),
    setattr: (node, { size }) => size === undefined || owner.truncate(path(node), size),
    readdir: (node) => owner.readdir(path(node)),
    unlink: (parent, name) => owner.unlink(path(parent, name)),
    rmdir: (parent, name) => owner.rmdir(path(parent, name)),
    mknod(parent, name, mode) {
      owner.mknod(path(parent, name), mode);
      return newNode(parent, name, mode);
    },
    rename(node, parent, name) {
      owner.rename(path(node), path(parent, name));
      node.name = name;
    },
  });

  const stream_ops = withErrorsOf(guest, {
    open: (stream) => (stream.owners = owner.open(path(stream.node), stream.flags)),
    close: (stream) => owner.close(stream.owners),
    read: (stream, ...rest) => owner.read(stream.owners, ...rest),
    write: (stream, heap, offset, length, position) =>
      owner.write(stream.owners, heap, offset, length, position),
    llseek(stream, offset, whence) {
      if (whence === SEEK_END) return offset + owner.stat(path(stream.node)).size;
      return whence === SEEK_CURRENT ? offset + stream.position : offset;
    },
  });

  return { mount: ({ mountpoint }) => newNode(null, "/", owner.stat(mountpoint).mode) };
}

function withErrorsOf(guest, operations) {
  const translated =
    (operation) =>
    (...given) => {
      try {
        return operation(...given);
      } catch (error) {
        throw error.name === "ErrnoError" ? new guest.ErrnoError(error.errno) : error;
      }
    };
  return Object.fromEntries(
    Object.entries(operations).map(([name, operation]) => [name, translated(operation)]),
  );
}
