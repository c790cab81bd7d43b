// Files that the player downloads or chooses, and text that is dragged onto the game. Ebitengine takes dropped files.

const chooser = document.getElementById("chooser");

// One byte past the game's limit, so that the game sees that a file is too large and names it.
const maxBytes = 64 * 1024 * 1024 + 1;

let chosen = [];
const takeChosen = () => chosen.splice(0);

function download(name, bytes) {
  const a = document.createElement("a");
  a.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  a.download = name;
  a.click();
  setTimeout(() => URL.revokeObjectURL(a.href), 60000);
}

// showPicker throws if it is refused. click, which is all that Safari 15 has, fails in silence.
const choose = () => oncemore.withGesture({ question: "The browser needs a press here first.", button: "Open a file" }, () => (chooser.showPicker ?? chooser.click).call(chooser));

chooser.addEventListener("change", async () => {
  const files = [...chooser.files];
  try {
    if (files.length > 1 && files.reduce((sum, file) => sum + file.size, 0) >= maxBytes) {
      return oncemore.report("Those files are too large to open together. Choose fewer.");
    }
    chosen = await Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.slice(0, maxBytes).arrayBuffer()) })));
  } catch {
    oncemore.report("It cannot read what was chosen.");
  } finally {
    chooser.value = ""; // Otherwise choosing the same file again would be no change.
  }
});

const isOnGame = (event) => event.target instanceof HTMLCanvasElement;
addEventListener("dragenter", (event) => isOnGame(event) && event.preventDefault());
addEventListener("drop", (event) => {
  const dropped = event.dataTransfer;
  if (!isOnGame(event) || dropped.files.length > 0) return;
  const text = dropped.getData("text/uri-list") || dropped.getData("text/plain");
  if (text) chosen = [{ name: "the dropped text", bytes: new TextEncoder().encode(text) }];
});

Object.assign(oncemore, { download, choose, takeChosen });
