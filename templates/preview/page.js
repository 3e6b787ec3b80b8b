// Keeps the page as the server would draw it now, for the address in the bar. All of its state is in that address.
const PAUSE_MS = 80;
const closeUp = document.querySelector("dialog");
let latest = 0;

async function text(address) {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.text();
}

// Cards that did not change keep their image, and so do not blink. One that failed to load is fetched again.
function keepImages(shown, fresh) {
  const loaded = [...shown.querySelectorAll("img")].filter((image) => image.naturalWidth);
  const images = new Map(loaded.map((image) => [image.outerHTML, image]));
  for (const image of fresh.querySelectorAll("img")) {
    const same = images.get(image.outerHTML);
    if (images.delete(image.outerHTML)) image.replaceWith(same);
  }
}

async function redraw() {
  const turn = ++latest;
  const page = new DOMParser().parseFromString(await text(location.href), "text/html");
  if (turn !== latest) return;
  const restarted = page.body.dataset.version.split("-")[0] !== document.body.dataset.version.split("-")[0];
  const scroll = scrollY;
  for (const shown of document.querySelectorAll("[data-live]")) {
    const fresh = page.querySelector(`[data-live="${shown.dataset.live}"]`);
    if (!restarted && fresh.isEqualNode(shown)) continue;
    keepImages(shown, fresh);
    shown.replaceWith(fresh);
  }
  scrollTo(0, scroll);
  document.title = page.title;
  document.body.dataset.version = page.body.dataset.version;
  // The card in the close-up may have a new name or row.
  history.replaceState(null, "", page.body.dataset.address);
  showCloseUp();
}

function showCloseUp() {
  const wanted = closeUp.querySelector("h2") !== null;
  if (wanted && !closeUp.open) closeUp.showModal();
  if (!wanted && closeUp.open) closeUp.close();
}

function go(address, method = "pushState") {
  history[method](null, "", address);
  return redraw().catch(() => {});
}

function change(fields) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(fields)) query.set(name, value);
  go(`?${query}`, "replaceState");
}

async function watch() {
  let offline = false;
  try {
    if ((await text("/version")) !== document.body.dataset.version) await redraw();
  } catch {
    offline = true;
  }
  document.body.classList.toggle("offline", offline);
  setTimeout(watch, offline ? 1000 : PAUSE_MS);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="?"]');
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    if (link.closest("nav")) scrollTo(0, 0);
    go(link.href);
  } else if (event.target === closeUp || event.target.closest("dialog button")) {
    closeUp.close();
  }
  if (!event.target.closest("summary")) document.querySelector("details").open = false;
});

document.addEventListener("input", ({ target }) => {
  if (target.name === "find") change({ find: target.value, page: 1, show: "" });
  if (target.name === "ink") change({ ink: target.checked ? "low" : "full" });
  if (target.name === "paper") change({ paper: target.value });
});

document.addEventListener("keydown", (event) => {
  const neighbour = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (closeUp.open && neighbour) closeUp.querySelector(`[rel=${neighbour}]`)?.click();
});

closeUp.addEventListener("close", () => change({ deck: "", card: "", row: 0 }));
addEventListener("popstate", () => redraw().catch(() => {}));
showCloseUp();
watch();
