// Does what a browser allows only in answer to the player: copying, choosing a file and going full screen.
//
// The game learns of a press in its next update, which WebKit does not count as part of the gesture. It does count
// a timer that the input event has set, for a second. So each press sets some timers, and a request runs in the next one.
// If the browser still refuses, as it may for a pad, a dialog asks for a press on a real button.

const element = (id) => document.getElementById(id);

const relayDelays = [0, 20, 50, 100, 200, 350, 500, 700, 900]; // In milliseconds.
const longestTouch = 2000;

let timers = [];
let waiting = [];
let fingersDown = 0;

const runWaiting = () => waiting.splice(0).forEach((run) => run());

function relay() {
  timers.forEach(clearTimeout);
  timers = relayDelays.map((delay) => setTimeout(() => (timers.shift(), runWaiting()), delay));
}

const listen = (types, handle) => types.forEach((type) => addEventListener(type, (event) => event.isTrusted && handle(event), true));
listen(["keydown", "keyup", "mousedown", "mouseup", "touchend"], relay);
listen(["touchstart", "touchend", "touchcancel"], (event) => (fingersDown = event.touches.length));

// Calls act inside a gesture if there is one to be had, and resolves to its result.
function inGesture(act) {
  return new Promise((resolve) => {
    waiting.push(() => resolve((async () => act())())); // The async function turns an exception into a rejection.
    if (timers.length > 0) return;
    // The game acts when a finger lands, but a touch becomes a gesture only when the finger lifts.
    if (fingersDown > 0) setTimeout(runWaiting, longestTouch);
    else runWaiting();
  });
}

const dialog = element("ask");
let dismiss = () => {};

// Shows the dialog, whose button calls act. text, if any, is shown for the player to copy by hand.
// It resolves to whether the thing was done.
function askForGesture({ question, button, text }, act) {
  dismiss();
  return new Promise((resolve) => {
    let done = false;
    dismiss = () => {
      dismiss = () => {};
      dialog.close();
      document.querySelector("canvas").focus();
      resolve(done);
    };
    element("question").textContent = question;
    Object.assign(element("link"), { value: text ?? "", hidden: !text, oncopy: () => (done ||= isSelected(element("link"))) });
    element("agree").textContent = button;
    element("agree").onclick = async () => {
      try {
        await act();
        done = true;
        dismiss();
      } catch {
        element("question").textContent = text ? "The browser will not let the game copy the link. Copy it from here:" : "The browser does not allow that here.";
        element("link").select();
      }
    };
    dialog.showModal();
    element("agree").focus();
    watchPads(pressedPadButtons());
  });
}

const isSelected = (input) => input.selectionEnd - input.selectionStart === input.value.length;

// The close event comes late, and by then the dialog may be showing the next question.
dialog.addEventListener("close", () => dialog.open || dismiss());
// A key that is still held from the game must not press the dialog's button.
dialog.addEventListener("keydown", (event) => event.repeat && event.preventDefault());

function pressedPadButtons() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad?.buttons.filter((b) => b.pressed) ?? []).length;
  } catch {
    return 0; // A frame or an insecure page may have no access to pads.
  }
}

// A pad cannot press the dialog's buttons, so any new press on one closes the dialog.
function watchPads(before) {
  const now = pressedPadButtons();
  if (now > before) dismiss();
  if (dialog.open) requestAnimationFrame(() => watchPads(now));
}

// Calls act inside a gesture: the player's last if it will do, or else a press in the dialog. It resolves to whether act worked.
const withGesture = (request, act) => inGesture(act).then(() => true, () => askForGesture(request, act));

Object.assign(oncemore, { inGesture, askForGesture, withGesture });
