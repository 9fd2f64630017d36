// A number with its digits in groups, as the page's language writes them.
const grouped = (number) => number.toLocaleString("en").replaceAll(",", root.dataset.thousands);
