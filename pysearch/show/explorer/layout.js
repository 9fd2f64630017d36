// Where each node of the tree goes: its level is its depth, and its slot in the level comes from
// Wetherell and Shannon's tidy layout, in time linear in the size of the tree.

const childrenOf = nodes.state.map(() => []);
const rootsOf = [];
nodes.parent.forEach((parent, node) => (parent < 0 ? (rootsOf[nodes.tree[node]] ??= []) : childrenOf[parent]).push(node));

const slotOf = new Float64Array(nodes.state.length); // of a node's centre
const shiftOf = new Float64Array(nodes.state.length); // owed to all its descendants

/** The tree that this step is in, as it stands then. A backward half faces the forward one. */
function layOut(step) {
  const roots = rootsOf[nodes.tree[steps.node[step]]];
  const halves = [0, 1].map((side) => layOutHalf(roots.filter((node) => nodes.side[node] === side), step));
  const far = meetingAt(step), ends = [steps.node[step], far].sort((a, b) => nodes.side[a] - nodes.side[b]);
  const lag = far < 0 ? (halves[0].slots - halves[1].slots) / 2 : slotOf[ends[0]] - slotOf[ends[1]];
  const offsets = [Math.max(0, -lag), Math.max(0, lag)];
  const shown = halves.flatMap((half) => half.shown), levels = halves[0].levels + halves[1].levels;
  for (const node of shown) slotOf[node] += offsets[nodes.side[node]];
  return {
    shown,
    levels,
    forwardLevels: halves[0].levels,
    slots: Math.max(...halves.map((half, side) => half.slots + offsets[side])),
    levelOf: (node) => (nodes.side[node] ? levels - 1 - nodes.depth[node] : nodes.depth[node]),
  };
}

function layOutHalf(roots, step) {
  const family = (node) => childrenOf[node].filter((child) => nodes.born[child] <= step);
  const levels = [];
  for (let level = roots; level.length; ) {
    const families = level.map(family);
    levels.push([level, families]);
    level = families.flat();
  }
  const isLeaf = (node) => !(nodes.born[childrenOf[node][0]] <= step);
  for (let depth = levels.length - 1; depth >= 0; depth--) placeLevel(...levels[depth], isLeaf);

  const shown = levels.flatMap(([level]) => level);
  let [first, last] = [Infinity, 0];
  for (const node of shown) {
    const owed = shiftOf[nodes.parent[node]] ?? 0;
    slotOf[node] += owed;
    shiftOf[node] += owed;
    [first, last] = [Math.min(first, slotOf[node]), Math.max(last, slotOf[node])];
  }
  for (const node of shown) slotOf[node] += 0.5 - first;
  return { shown, levels: levels.length, slots: shown.length ? last - first + 1 : 0 };
}

/** Centre each node on its children or, if that slot is taken, move it and them along. */
function placeLevel(level, families, isLeaf) {
  let [free, shift] = [0, 0];
  level.forEach((node, index) => {
    const children = families[index];
    slotOf[node] = free;
    if (children.length) {
      for (let i = children.length - 2; i >= 0; i--) {
        if (isLeaf(children[i])) slotOf[children[i]] = slotOf[children[i + 1]] - 1; // close the gaps
      }
      const centre = (slotOf[children[0]] + slotOf[children.at(-1)]) / 2;
      shift = Math.max(shift, free - centre);
      slotOf[node] = centre + shift;
    }
    shiftOf[node] = shift;
    free = slotOf[node] + 1;
  });
}
