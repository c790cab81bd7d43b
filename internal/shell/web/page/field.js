// The text field for a note, a name or a sign. The game draws the box around it.

const field = document.getElementById("field");
const canvas = () => document.querySelector("canvas");

export function show(label, first, most, selected, left, top, width, height) {
  Object.assign(field.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  if (field.hidden) {
    Object.assign(field, { hidden: false, value: first, maxLength: most, ariaLabel: label });
    field.focus();
    if (selected) field.select();
  }
  return field.value;
}

export function hide() {
  field.hidden = true;
  canvas().focus();
}

// Enter and Esc are the game's, unless they end a composition. Safari marks that only by the code 229.
field.addEventListener("keydown", (event) => {
  if ((event.key !== "Enter" && event.key !== "Escape") || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  for (const type of ["keydown", "keyup"]) canvas().dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.key }));
});
