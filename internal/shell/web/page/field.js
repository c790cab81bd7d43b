// The text field for a note, a name or a sign. The game draws the box around it.

const field = document.getElementById("field");
const canvas = () => document.querySelector("canvas");

function showField(label, initial, maxLength, selected, left, top, width, height) {
  Object.assign(field.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  if (field.hidden) {
    Object.assign(field, { hidden: false, value: initial, maxLength, ariaLabel: label });
    field.focus();
    if (selected) field.select();
  }
  return field.value;
}

function hideField() {
  field.hidden = true;
  canvas().focus();
}

// Enter and Esc go to the game, unless they end a composition, which Safari marks only by key code 229.
field.addEventListener("keydown", (event) => {
  if ((event.key !== "Enter" && event.key !== "Escape") || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  for (const type of ["keydown", "keyup"]) canvas().dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.key }));
});

Object.assign(oncemore, { showField, hideField });
