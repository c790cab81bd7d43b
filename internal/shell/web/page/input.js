// Puts right what Ebitengine does with keys and touches.

let canvas;
let kept = new Set();
let silenced = true;

export const keepKeys = (names) => (kept = names);

let editing = false;
export const keepShortcuts = (on) => (editing = on);

const isEditors = (event) => editing && (event.ctrlKey || event.metaKey) && !event.altKey && /^[acdsvxyz]$/i.test(latinLetter(event));

// On a keyboard for another script, a shortcut goes by the key's place.
const latinLetter = (event) => (/^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, ""));

function filterKey(event) {
  if (!isEditors(event)) {
    if (isShortcut(event)) event.stopPropagation();
  } else if (event.metaKey) {
    // macOS sends no keyup while Cmd is down.
    setTimeout(() => canvas.dispatchEvent(new KeyboardEvent("keyup", { key: event.key, code: event.code, metaKey: true })));
  }
}

// Ebitengine prevents the default of every key that reaches it, so the browser's own are stopped before.
function isShortcut(event) {
  const held = (flag, modifier) => flag && !kept.has(`${modifier}Left`) && !kept.has(`${modifier}Right`) && event.key !== modifier;
  if (held(event.ctrlKey, "Control") || held(event.metaKey, "Meta") || held(event.altKey, "Alt")) return true;
  return (/^F\d+$/.test(event.code) && !kept.has(event.code)) || (event.code === "Tab" && event.shiftKey);
}

// Ebitengine looks at the fingers once a frame and knows no touchcancel, so it would miss a quick
// tap and keep a cancelled one. It is told of them again from here, where one stays until an update has seen it.
let fingers = [];
let lastFinger = 0;

function noteTouches(event) {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    if (event.type === "touchstart") fingers.push({ identifier: ++lastFinger, real: identifier });
    const finger = fingers.find((f) => f.real === identifier && !f.lifted);
    if (finger) Object.assign(finger, { clientX, clientY, lifted: event.type === "touchend" || event.type === "touchcancel" });
  }
  tellOfFingers();
}

function tellOfFingers() {
  fingers = fingers.filter((f) => !f.lifted || !f.seen);
  const targetTouches = { length: fingers.length, item: (i) => fingers[i] };
  canvas.dispatchEvent(Object.assign(new Event("touchmove"), { targetTouches }));
}

export function listen(to) {
  canvas = to;
  addEventListener("keydown", filterKey, true);
  addEventListener("wheel", (event) => event.ctrlKey && !editing && event.stopPropagation(), true); // A touchpad's pinch comes so.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => event.target === canvas && noteTouches(event));
  }
  // A drag may end outside the page.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  // These are what a browser takes as leave to play sound. A pad's buttons are not among them.
  for (const type of ["keyup", "mouseup", "touchend"]) addEventListener(type, () => (silenced = false));
  document.getElementById("uncopied").addEventListener("close", () => canvas.focus());
  canvas.focus({ preventScroll: true }); // Ebitengine does not, in a frame.
}

export function update() {
  for (const finger of fingers) finger.seen = true;
  if (fingers.some((f) => f.lifted)) queueMicrotask(tellOfFingers); // Not from inside the game's own call.
  return { silenced };
}
