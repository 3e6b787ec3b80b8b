// Changes only what differs, so that focus, typing, scrolling and a finger that is already down all survive.
export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id || old.type !== fresh.type) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  freshes.forEach((child, at) => (olds[at] ? morph(olds[at], child) : old.append(child)));
  // Not child.remove(): in a form, that may be a button named "remove".
  olds.slice(freshes.length).forEach((child) => old.removeChild(child));
}
