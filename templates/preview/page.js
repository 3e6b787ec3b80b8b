// Asks whether the game's files have changed and, if so, swaps in the page afresh, keeping the scroll.
const PAUSE_MS = 150;
const closeUp = document.querySelector("dialog");

async function text(address) {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.text();
}

async function refresh() {
  const shown = document.querySelector("main");
  if ((await text("/version")) === shown.dataset.version) return;
  const page = new DOMParser().parseFromString(await text(location.href), "text/html");
  // Cards that did not change keep their image, and so do not blink.
  const images = new Map([...shown.querySelectorAll("img")].map((image) => [image.outerHTML, image]));
  for (const image of page.querySelectorAll("main img")) {
    const same = images.get(image.outerHTML);
    if (images.delete(image.outerHTML)) image.replaceWith(same);
  }
  const scroll = scrollY;
  shown.replaceWith(page.querySelector("main"));
  scrollTo(0, scroll);
  document.title = page.title;
  closeUp.close();
}

async function watch() {
  const offline = await refresh().then(() => false, () => true);
  document.body.classList.toggle("offline", offline);
  setTimeout(watch, offline ? 2000 : PAUSE_MS);
}

document.addEventListener("click", (event) => {
  const card = event.target.closest("figure a");
  if (!card) return closeUp.close();
  event.preventDefault();
  const alt = card.parentElement.querySelector("figcaption").textContent;
  closeUp.replaceChildren(Object.assign(new Image(), { src: card.href, alt }));
  closeUp.showModal();
});

watch();
