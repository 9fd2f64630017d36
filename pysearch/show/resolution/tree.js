// The tree reads without this. It keeps the query in view, and lets a click on the whole tree zoom in.
const canvas = root.querySelector(".ps-canvas");
const picture = canvas.firstElementChild;
const fit = root.querySelector("input");

/** Scroll to a point of the picture, given as fractions of its size. */
function centre(across, down) {
  canvas.scrollLeft = across * picture.offsetWidth - canvas.clientWidth / 2;
  canvas.scrollTop = down * picture.offsetHeight - canvas.clientHeight / 2;
}

function offerToFit() {
  const scrolls = canvas.scrollWidth > canvas.clientWidth || canvas.scrollHeight > canvas.clientHeight;
  canvas.classList.toggle("ps-scrolls", scrolls);
  fit.parentElement.style.visibility = scrolls || fit.checked ? "" : "hidden";
}

const showTheQuery = () => centre(Number(canvas.dataset.root), 0);

fit.addEventListener("change", () => {
  picture.style.cursor = fit.checked ? "zoom-in" : "";
  showTheQuery();
});

picture.addEventListener("click", (event) => {
  if (!fit.checked) return;
  const { left, top, width, height } = picture.getBoundingClientRect();
  fit.click();
  centre((event.clientX - left) / width, (event.clientY - top) / height);
});

// A notebook may give an output its size only later, when it scrolls into view.
let isPlaced = false;
new ResizeObserver(() => {
  offerToFit();
  if (!isPlaced && canvas.clientWidth) showTheQuery();
  isPlaced ||= canvas.clientWidth > 0;
}).observe(canvas);
