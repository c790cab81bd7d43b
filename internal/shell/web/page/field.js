// The text field for a note, a name or a sign. The game draws the box around it.

const field = document.getElementById("field");
const canvas = () => document.querySelector("canvas");

function showField(label, initial, maxLength, selected, left, top, width, height) {
  Object.assign(field.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  if (field.hidden) {
    Object.assign(field, { hidden: false, value: initial, maxLength, ariaLabel: label });
    // Ebitengine focuses the canvas at each click or touch. Without a tabindex it cannot, so the field keeps the keyboard.
    canvas().removeAttribute("tabindex");
    field.focus();
    if (selected) field.select();
  }
  return field.value;
}

function hideField() {
  field.hidden = true;
  canvas().tabIndex = 1;
  canvas().focus();
}

// The field can still lose the focus, as it does to the button that puts a phone's keyboard away. The next key brings it back.
addEventListener("keydown", (event) => {
  if (field.hidden || event.target !== document.body) return;
  field.focus();
  steer(event);
});

// Enter and Esc go to the game, unless they end a composition, which Safari marks only by key code 229. Tab has nowhere to go.
function steer(event) {
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Tab") event.preventDefault();
  if (event.key !== "Enter" && event.key !== "Escape") return;
  event.preventDefault();
  for (const type of ["keydown", "keyup"]) canvas().dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.key }));
}

field.addEventListener("keydown", steer);

// A browser would open a file that is dropped on a text field in place of the game, or in another tab.
for (const type of ["dragover", "drop"]) {
  field.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    canvas().dispatchEvent(new DragEvent(type, { dataTransfer: event.dataTransfer }));
  });
}

Object.assign(oncemore, { showField, hideField });
