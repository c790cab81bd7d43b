// What happens to the tab: being hidden, full screen, and the shape of the device.

const coarse = matchMedia("(pointer: coarse)");

// A hidden tab gets no updates, so events are latched until the next update.
let interrupted = false;
let running = false;
addEventListener("blur", () => (interrupted = true));
document.getElementById("ask").addEventListener("focusin", () => (interrupted = true));

// A page that is closed or hidden leaves a mark in local storage. A page that is killed in use cannot.
const mark = `${document.documentElement.dataset.folder ?? "oncemore"}/left`;
const withStorage = (use) => {
  try {
    return use(localStorage);
  } catch {
    return null; // The game itself reports that storage is refused.
  }
};
const leftOnPurpose = withStorage((s) => s.getItem(mark)) !== null;
const setMark = (on) => withStorage((s) => (on ? s.setItem(mark, "") : s.removeItem(mark)));
setMark(document.hidden);
addEventListener("pagehide", () => setMark(true));
document.addEventListener("visibilitychange", () => {
  interrupted = true;
  setMark(document.hidden);
});

let requested; // The full-screen state that was asked for, until the browser has answered.
const isFull = () => requested ?? Boolean(document.fullscreenElement);

// The whole page goes full screen, and not only the canvas, so that the note's field still shows.
async function setFullScreen(on) {
  // No page may start in full screen.
  if (on === isFull() || !running) return;
  if (!document.fullscreenEnabled) return oncemore.report("It does not allow full screen here.");
  requested = on;
  if (on) {
    await oncemore.withGesture({ question: "The browser needs a press here first.", button: "Go full screen" }, () => document.documentElement.requestFullscreen());
  } else {
    await document.exitFullscreen().catch(() => {}); // The player may have left it already.
  }
  requested = undefined;
}

const hint = document.getElementById("unfocused");
const probe = document.getElementById("unsafe");
let unsafe = [0, 0, 0, 0];
function measure() {
  const style = getComputedStyle(probe);
  unsafe = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(parseFloat).map(Math.ceil);
}
new ResizeObserver(measure).observe(probe, { box: "border-box" });
addEventListener("resize", measure);

function updateTab() {
  hint.toggleAttribute("hidden", window === top || document.hasFocus() || coarse.matches);
  const status = { interrupted, leftOnPurpose, unsafe, fullScreen: isFull(), handheld: coarse.matches };
  [interrupted, running] = [false, true];
  return status;
}

Object.assign(oncemore, { setFullScreen, updateTab });
