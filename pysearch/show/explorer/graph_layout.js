// Fitting the state graph to its pane: room for every box, and a curve for every move.

const { graph } = data;
const [BENDS, SAMPLES, MOST_STRETCH, NUDGES] = [[0, 26, -26, 52, -52, 84, -84], 12, 2.2, 30];
const showsValue = data.value && data.value !== "h"; // h is shown anyway
const TAG_RISE = showsValue ? 12 : 0; // of that value, above its box
const hasEstimates = graph.estimates.some(Boolean);
const costWidth = longest(graph.moves.map(([, , cost]) => cost)) * 0.9;

/** A move and the move back are one road if they cost the same. */
const roads = (() => {
  const costs = new Map(graph.moves.map(([a, b, cost]) => [`${a} ${b}`, cost]));
  return graph.moves.flatMap(([a, b, cost]) => {
    const back = a === b ? undefined : costs.get(`${b} ${a}`);
    const isTwoWay = back !== undefined && (back === cost || !back || !cost);
    return isTwoWay && a > b ? [] : [{ a, b, cost: cost || (isTwoWay && back) || "", isTwoWay, hasTwin: !isTwoWay && back !== undefined }];
  });
})();

const span = (values) => Math.max(...values) - Math.min(...values) || 0.01;

/** The places of the boxes, in the smallest drawing of the room's shape in which they stand apart. */
function placeStates(sizes, room, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [across, down] = [graph.points.map(([x, y]) => x * cos - y * sin), graph.points.map(([x, y]) => x * sin + y * cos)];
  const gap = { x: Math.max(22, costWidth + 14), y: (costWidth ? (sizes.length < 13 ? 34 : 24) : 18) + TAG_RISE };
  const tolerance = { grid: 0, map: 20, free: 16 }[graph.plan];
  for (let growth = sizes.length < 7 ? 0.65 : 0.85; ; growth *= 1.07) {
    let [x, y] = [Math.max(40, room.width * growth - sizes[0].width) / span(across), Math.max(40, room.height * growth - sizes[0].height) / span(down)];
    [x, y] = [Math.min(x, y * MOST_STRETCH), Math.min(y, x * MOST_STRETCH)];
    const places = sizes.map((size, n) => ({ ...size, x: across[n] * x, y: down[n] * y }));
    const isClear = nudgeApart(places, gap);
    const moved = places.reduce((sum, place, n) => sum + Math.hypot(place.x - across[n] * x, place.y - down[n] * y), 0);
    if ((isClear && moved <= tolerance * places.length * Math.max(1, growth)) || growth > 40) return places;
  }
}

/** A graph that is no map or grid is turned, if that lets it be drawn clearly larger. */
function bestPlaces(sizes, room) {
  const scaleOf = (places) => Math.min(1, room.width / (span(places.map(({ x }) => x)) + sizes[0].width), room.height / (span(places.map(({ y }) => y)) + sizes[0].height));
  const tries = (graph.plan === "free" ? [0, Math.PI / 4, Math.PI / 2] : [0]).map((angle) => placeStates(sizes, room, angle));
  return tries.reduce((best, places) => (scaleOf(places) > 1.08 * scaleOf(best) ? places : best));
}

/** Push boxes that are too close apart, the shorter way. Gives whether that was enough. */
function nudgeApart(places, gap) {
  for (let round = 0; round < NUDGES; round++) {
    let isClear = true;
    places.forEach((a, n) => {
      for (const b of places.slice(0, n)) {
        const x = (a.width + b.width) / 2 + gap.x - Math.abs(a.x - b.x), y = (a.height + b.height) / 2 + gap.y - Math.abs(a.y - b.y);
        if (x <= 0 || y <= 0) continue;
        const axis = x < y ? "x" : "y", push = (Math.min(x, y) / 2 + 1) * (a[axis] < b[axis] ? -1 : 1);
        a[axis] += push;
        b[axis] -= push;
        isClear = false;
      }
    });
    if (isClear) return true;
  }
  return false;
}

const isInside = (point, box, spare) => Math.abs(point.x - box.x) < box.width / 2 + spare && Math.abs(point.y - box.y) < box.height / 2 + spare;

/** The points of a road, from the edge of one box to the other's, bent as little as clears the rest. */
function courseOf({ a, b, hasTwin }, places) {
  const [from, to] = [places[a], places[b]], parts = Array.from({ length: SAMPLES + 1 }, (_, n) => n / SAMPLES);
  if (a === b) return parts.map((t) => ({ x: from.x - 11 * Math.cos(Math.PI * t), y: from.y - from.height / 2 - 17 * Math.sin(Math.PI * t) }));
  const [dx, dy] = [to.x - from.x, to.y - from.y], length = Math.hypot(dx, dy) || 1;
  const bent = (bend) => {
    const at = (t) => ({ x: from.x + dx * t - (dy / length) * bend * 4 * t * (1 - t), y: from.y + dy * t + (dx / length) * bend * 4 * t * (1 - t) });
    let [first, last] = [0, 1];
    while (first < 0.5 && isInside(at(first), from, 1)) first += 1 / length;
    while (last > first + 0.02 && isInside(at(last), to, 1)) last -= 1 / length;
    return parts.map((t) => at(first + (last - first) * t));
  };
  const crossed = (points) => places.filter((box) => box !== from && box !== to && points.some((point) => isInside(point, box, 6))).length;
  let best = { crossings: Infinity };
  for (const bend of hasTwin ? [12, 34, 60] : BENDS) {
    const points = bent(bend), crossings = crossed(points);
    if (crossings < best.crossings) best = { points, crossings };
    if (!crossings) break;
  }
  return best.points;
}

/** Where along each road its cost goes: near the middle, and clear of boxes, other costs and other roads. */
function placeCosts(courses, places) {
  const taken = places.map((box) => ({ ...box, y: box.y - TAG_RISE / 2, width: box.width + 16, height: box.height + TAG_RISE })), middle = SAMPLES / 2;
  return courses.map((points, n) => {
    if (!roads[n].cost) return null;
    const spots = [0, -1, 1, -2, 2, -3, 3].map((shift) => ({ ...points[middle + shift], width: widthOf(roads[n].cost), height: 14 }));
    const hits = (spot) => (box) => isInside(spot, { ...box, width: box.width + spot.width, height: box.height + spot.height }, 0);
    const crowding = (spot) => 9 * taken.filter(hits(spot)).length + courses.filter((other) => other !== points && other.some((point) => isInside(point, spot, 4))).length;
    const scores = spots.map(crowding);
    taken.push(spots[scores.indexOf(Math.min(...scores))]);
    return taken.at(-1);
  });
}

/** Everything in the graph that does not change from step to step. */
function layOutGraph(room, underWidths) {
  const places = bestPlaces(graph.states.map((state, n) => boxSize(widthOf(labelOf(state)), underWidths[n])), room);
  const courses = roads.map((road) => courseOf(road, places)), costs = placeCosts(courses, places);
  const corners = places.flatMap(({ x, y, width, height }) => [{ x: x - width / 2 - 12, y: y - height / 2 - 12 }, { x: x + width / 2 + 6, y: y + height / 2 }]);
  const [xs, ys] = ["x", "y"].map((axis) => [...corners, ...courses.flat()].map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  for (const point of [...places, ...courses.flat(), ...costs.filter(Boolean)]) Object.assign(point, { x: point.x - left, y: point.y - top });
  return { places, courses, costs, size: { width: Math.max(...xs) - left, height: Math.max(...ys) - top } };
}
