// Copies a link, which the game may still be making when the player's gesture ends.

const longestWait = 3000; // In milliseconds. A prompt for permission may get no answer.

let latest;

// Claims the clipboard for a text that comes later. claimed resolves once the gesture has been used. finish takes
// the text, and resolves to whether that was copied. An empty text leaves the clipboard as it is.
function startCopy() {
  let give, written;
  const later = (latest = new Promise((resolve) => (give = resolve)));
  const claimed = oncemore.inGesture(() => void (written = write(later).then(() => true, () => false)));

  async function finish(text) {
    give(text);
    if (!text) return false;
    if (await Promise.race([written, new Promise((giveUp) => setTimeout(giveUp, longestWait, false))])) return true;
    // A browser cancels a write when another starts, and the player needs to hear only of that one.
    if (later !== latest) return false;
    return oncemore.askForGesture({ question: "The link is ready.", button: "Copy the link", text }, () => writeFromDialog(text));
  }

  return { claimed, finish };
}

async function write(later) {
  const text = later.then((text) => text || Promise.reject(new Error("there is no link")));
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": text.then((text) => new Blob([text], { type: "text/plain" })) })]);
}

// An insecure page and most frames of another site may not use navigator.clipboard, but may copy a selection.
async function writeFromDialog(text) {
  const box = document.getElementById("link");
  box.focus();
  box.setSelectionRange(0, text.length);
  if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
}

Object.assign(oncemore, { startCopy });
