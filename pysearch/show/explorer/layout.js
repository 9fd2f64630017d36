// Where each node goes: its column is its depth, and its row comes from Wetherell and Shannon's
// tidy layout, in time linear in the size of the tree.

const childrenOf = nodes.state.map(() => []);
const rootsOf = [];
nodes.parent.forEach((parent, node) => (parent < 0 ? (rootsOf[nodes.tree[node]] ??= []) : childrenOf[parent]).push(node));

const rowOf = new Float64Array(nodes.state.length); // of a node's centre
const shiftOf = new Float64Array(nodes.state.length); // owed to all its descendants

/** Lay out the tree that this step is in, as it stands then. */
function layOut(step) {
  const family = (node) => childrenOf[node].filter((child) => nodes.born[child] <= step);
  const levels = [];
  for (let level = rootsOf[nodes.tree[steps.node[step]]]; level.length; ) {
    const families = level.map(family);
    levels.push([level, families]);
    level = families.flat();
  }
  const isLeaf = (node) => !(nodes.born[childrenOf[node][0]] <= step);
  for (let depth = levels.length - 1; depth >= 0; depth--) placeLevel(...levels[depth], isLeaf);

  const shown = levels.flatMap(([level]) => level);
  let [top, bottom] = [Infinity, 0];
  for (const node of shown) {
    const owed = shiftOf[nodes.parent[node]] ?? 0;
    rowOf[node] += owed;
    shiftOf[node] += owed;
    [top, bottom] = [Math.min(top, rowOf[node]), Math.max(bottom, rowOf[node])];
  }
  for (const node of shown) rowOf[node] += 0.5 - top;
  return { shown, columns: levels.length, rows: bottom - top + 1 };
}

/** Centre each node on its children or, if that row is taken, move it and them down. */
function placeLevel(level, families, isLeaf) {
  let [free, shift] = [0, 0];
  level.forEach((node, index) => {
    const children = families[index];
    rowOf[node] = free;
    if (children.length) {
      for (let i = children.length - 2; i >= 0; i--) {
        if (isLeaf(children[i])) rowOf[children[i]] = rowOf[children[i + 1]] - 1; // close the gaps
      }
      const centre = (rowOf[children[0]] + rowOf[children.at(-1)]) / 2;
      shift = Math.max(shift, free - centre);
      rowOf[node] = centre + shift;
    }
    shiftOf[node] = shift;
    free = rowOf[node] + 1;
  });
}
