// The pages before a game: a dialog for the player's name, and a fresh form after Back.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.opens) document.getElementById(button.dataset.opens).showModal();
  if (button && "closes" in button.dataset) button.closest("dialog").close();
});

// The name is asked for only where it is used, and Enter presses the button beside it.
const name = document.querySelector("[data-sends]");
name?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  document.getElementById(name.dataset.sends).click();
});
document.addEventListener("click", () => name && (name.required = name.closest("dialog").open));

// A form names the table that it will set, so one that has been sent is of no more use.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
