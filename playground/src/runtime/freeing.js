// Lets Python free a long chain of objects, such as the nodes of a path of 10,000 states.
//
// Freeing is recursive. Python puts off the rest of a chain when its own stack is nearly full, but
// in WebAssembly the recursion fills the browser's stack instead, and crashes at a depth of about
// 2,000. So each container is made to take a share of Python's stack while it is being freed.

const STACK_BYTES = 2 ** 21; // room for 128 containers
const TP_DEALLOC = 52; // from Python's typeslots.h

const CONTAINERS = `
import collections, types
[id(kind) for kind in (
    tuple, list, dict, set, collections.deque, types.CellType, types.GeneratorType,
    types.FrameType, types.TracebackType, types.SimpleNamespace,
    collections.UserList,  # All classes that are written in Python are freed by one function.
)]`;

export function freeChainsInParts(pyodide) {
  const python = pyodide._module;
  const wrapper = new WebAssembly.Module(Uint8Array.from(FREEING_CODE));
  const addresses = pyodide.runPython(CONTAINERS);
  for (const index of new Set(
    [...addresses].map((type) => python._PyType_GetSlot(type, TP_DEALLOC)),
  )) {
    const imports = {
      python: { free: python.wasmTable.get(index), stack: python.___stack_pointer },
    };
    python.wasmTable.set(index, new WebAssembly.Instance(wrapper, imports).exports.free);
  }
  addresses.destroy();
  const bottom = python._emscripten_stack_get_base() - STACK_BYTES;
  python._PyUnstable_ThreadState_SetStackProtection(
    python._PyThreadState_Get(),
    bottom,
    STACK_BYTES,
  );
}
