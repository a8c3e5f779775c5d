// A TV cannot be scrolled, so a column that holds too much is drawn smaller until it fits.

const SMALLEST = 0.5;
const STEP = 0.05;

function fit(column) {
  let zoom = 1;
  column.style.zoom = zoom;
  while (column.scrollHeight > column.clientHeight + 1 && zoom > SMALLEST) column.style.zoom = zoom -= STEP;
}

for (const column of document.querySelectorAll(".table main > section")) {
  const refit = () => fit(column);
  new MutationObserver(refit).observe(column, { childList: true, characterData: true, subtree: true });
  addEventListener("resize", refit);
  document.fonts.ready.then(refit);
}
