// Whether the browser will keep what the game stores, and a warning before unsaved work is lost.

// Safari drops the storage of another site's frame when it closes, whatever it has promised.
const inForeignFrame = (() => {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
})();

let persisted = false;
const takeAnswer = (answer) => answer?.then((granted) => (persisted ||= granted), () => {});
takeAnswer(navigator.storage?.persisted?.()); // An insecure page has no navigator.storage.

const isLasting = () => persisted && !inForeignFrame;

let asked = false;
function askToLast() {
  if (!asked && !persisted && !inForeignFrame) takeAnswer(navigator.storage?.persist?.());
  asked = true;
}

// The listener is there only while it is needed, since it keeps a page out of Firefox's back-forward cache.
const warn = (event) => event.preventDefault();
let warning = false;
function warnOnLeaving(on) {
  if (on !== warning) (on ? addEventListener : removeEventListener)("beforeunload", warn);
  warning = on;
}

Object.assign(oncemore, { isLasting, askToLast, warnOnLeaving });
