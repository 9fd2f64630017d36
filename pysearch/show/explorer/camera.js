// Zooming and panning a canvas. Until the user does either, it fits the drawing or follows the search.

const [MARGIN, ZOOM_STEP, LEAST_ZOOM, MOST_ZOOM, DRAG] = [14, 1.3, 0.15, 4, 5];

class Camera {
  zoom = null; // the scale that the user chose
  centre = null; // the point that the user moved to
  isWhole = false;
  pointers = new Map();

  /** `redraw` draws the pane again, and `pick` is given an element that is clicked in it. */
  constructor(pane, redraw, pick) {
    Object.assign(this, { pane, redraw, canvas: pane.querySelector(".ex-canvas") });
    this.svg = this.canvas.querySelector("svg");
    this.canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.canvas.addEventListener("pointerdown", (event) => this.press(event));
    this.canvas.addEventListener("pointermove", (event) => this.drag(event));
    this.canvas.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    this.canvas.addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId) && this.clicked && pick(this.clicked));
    new ResizeObserver(redraw).observe(this.canvas);
  }

  /** Null while it is not on screen. */
  room() {
    const [width, height] = [this.canvas.clientWidth - 2 * MARGIN, this.canvas.clientHeight - 2 * MARGIN];
    return width > 0 && height > 0 ? { width, height } : null;
  }

  fit(size, room = this.room()) {
    return Math.min(room.width / size.width, room.height / size.height);
  }

  /** Look at a drawing of that size, at a scale within the range if it fits. Gives what is in view. */
  aim(size, focus, [smallest, largest]) {
    const room = this.room(), fit = Math.min(largest, this.fit(size));
    const scale = (this.scale = this.isWhole ? fit : this.zoom ?? Math.max(smallest, fit));
    const along = (whole, seen, at) => (whole <= seen ? whole / 2 : clamp(at, seen / 2, whole - seen / 2));
    const { x, y } = this.centre ?? focus;
    this.at = { x: along(size.width, room.width / scale, x), y: along(size.height, room.height / scale, y) };
    this.leastZoom = clamp(fit, LEAST_ZOOM, smallest);
    this.canvas.classList.toggle("ex-draggable", scale > fit);
    this.pane.querySelector('[data-do="whole"]').setAttribute("aria-pressed", this.isWhole);
    const [across, down] = [(room.width / 2 + MARGIN) / scale, (room.height / 2 + MARGIN) / scale];
    return (this.view = { left: this.at.x - across, right: this.at.x + across, top: this.at.y - down, bottom: this.at.y + down, scale });
  }

  /** Whether a box, or anything between it and another, may be in view. */
  sees(a, b = a) {
    const { left, right, top, bottom } = this.view;
    const isAcross = Math.max(a.x, b.x) + a.width > left && Math.min(a.x, b.x) - a.width < right;
    return isAcross && Math.max(a.y, b.y) + a.height > top && Math.min(a.y, b.y) - a.height < bottom;
  }

  show(shapes) {
    const { left, top, scale } = this.view;
    this.svg.replaceChildren(shape("g", { transform: `scale(${scale}) translate(${-left} ${-top})` }, ...shapes));
  }

  /** The point that is `offset` pixels from the middle stays where it is. */
  zoomBy(factor, offset = null) {
    if (!this.at) return;
    const scale = clamp(this.scale * factor, this.leastZoom, MOST_ZOOM), shift = 1 / this.scale - 1 / scale;
    if (offset) this.centre = { x: this.at.x + offset.x * shift, y: this.at.y + offset.y * shift };
    [this.zoom, this.isWhole] = [scale, false];
    this.redraw();
  }

  panBy(x, y) {
    if (!this.at) return;
    this.centre = { x: this.at.x - x / this.scale, y: this.at.y - y / this.scale };
    this.redraw();
  }

  reset(isWhole = false) {
    [this.zoom, this.centre, this.isWhole] = [null, null, isWhole];
    this.redraw();
  }

  offsetOf(x, y) {
    const box = this.canvas.getBoundingClientRect();
    return { x: x - box.left - box.width / 2, y: y - box.top - box.height / 2 };
  }

  /** The wheel scrolls the page, as always, until the explorer is clicked or Ctrl is held. */
  wheel(event) {
    if (!event.ctrlKey && !event.metaKey && !live.contains(document.activeElement)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    this.zoomBy(ZOOM_STEP ** -clamp(pixels / 100, -1, 1), this.offsetOf(event.clientX, event.clientY));
  }

  press(event) {
    if (event.button) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.clicked = this.pointers.size === 1 ? event.target : null;
  }

  /** One pointer pans, and two pinch. */
  drag(event) {
    const from = this.pointers.get(event.pointerId), to = { x: event.clientX, y: event.clientY };
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!from || (this.clicked && distance(from, to) < DRAG)) return;
    this.clicked = null;
    const other = [...this.pointers.values()].find((pointer) => pointer !== from);
    this.pointers.set(event.pointerId, to);
    if (other) this.zoomBy(distance(to, other) / (distance(from, other) || 1), this.offsetOf(other.x, other.y));
    else this.panBy(to.x - from.x, to.y - from.y);
  }
}
