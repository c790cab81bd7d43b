// Corrects Ebitengine's handling of keys and touches.

let canvas;
let boundKeys = new Set();
let silenced = true;

const keepKeys = (names) => (boundKeys = names);

let editing = false;
const keepShortcuts = (on) => (editing = on);

const isEditorShortcut = (event) => editing && (event.ctrlKey || event.metaKey) && !event.altKey && /^[acdsvxyz]$/i.test(latinLetter(event));

// On a keyboard for another script, a shortcut is matched by the key's position.
const latinLetter = (event) => (/^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, ""));

function filterKey(event) {
  if (!isEditorShortcut(event)) {
    if (isShortcut(event)) event.stopPropagation();
  } else if (event.metaKey) {
    // macOS sends no keyup while Cmd is down.
    setTimeout(() => canvas.dispatchEvent(new KeyboardEvent("keyup", { key: event.key, code: event.code, metaKey: true })));
  }
}

// Ebitengine prevents the default of every key that reaches it, so the browser's shortcuts are stopped before the canvas.
function isShortcut(event) {
  const held = (flag, modifier) => flag && !boundKeys.has(`${modifier}Left`) && !boundKeys.has(`${modifier}Right`) && event.key !== modifier;
  if (held(event.ctrlKey, "Control") || held(event.metaKey, "Meta") || held(event.altKey, "Alt")) return true;
  return (/^F\d+$/.test(event.code) && !boundKeys.has(event.code)) || (event.code === "Tab" && event.shiftKey);
}

// Ebitengine samples touches once an update and ignores touchcancel, so it would miss a quick tap and keep
// a cancelled touch. This list is sent to it instead. A lifted finger stays in the list until an update has seen it.
let fingers = [];
let lastFinger = 0;

function trackTouches(event) {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    if (event.type === "touchstart") fingers.push({ identifier: ++lastFinger, real: identifier });
    const finger = fingers.find((f) => f.real === identifier && !f.lifted);
    if (finger) Object.assign(finger, { clientX, clientY, lifted: event.type === "touchend" || event.type === "touchcancel" });
  }
  sendFingers();
}

function sendFingers() {
  fingers = fingers.filter((f) => !f.lifted || !f.seen);
  const targetTouches = { length: fingers.length, item: (i) => fingers[i] };
  canvas.dispatchEvent(Object.assign(new Event("touchmove"), { targetTouches }));
}

function listenTo(element) {
  canvas = element;
  addEventListener("keydown", filterKey, true);
  addEventListener("wheel", (event) => event.ctrlKey && !editing && event.stopPropagation(), true); // A touchpad's pinch is Ctrl and the wheel.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => event.target === canvas && trackTouches(event));
  }
  // A drag may end outside the page.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  // A browser allows sound after one of these events. A pad's buttons do not count.
  for (const type of ["keyup", "mouseup", "touchend"]) addEventListener(type, () => (silenced = false));
  canvas.focus({ preventScroll: true }); // In a frame, Ebitengine does not focus the canvas.
}

function updateInput() {
  for (const finger of fingers) finger.seen = true;
  if (fingers.some((f) => f.lifted)) queueMicrotask(sendFingers); // Wait until the game's call has returned.
  return { silenced };
}

Object.assign(oncemore, { keepKeys, keepShortcuts, listenTo, updateInput });
