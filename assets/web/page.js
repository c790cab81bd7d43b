// Loads the game, and does for it what only a page can. game/platform_js.go is the other side.
"use strict";

const element = (id) => document.getElementById(id);

// One byte past the game's limit, so that it refuses a larger file by name.
const mostBytes = 64 * 1024 * 1024 + 1;

window.oncemore = {
  // Links and chosen files, waiting for the game's next update.
  incoming: [],

  started() {
    element("curtain").hidden = true;
  },

  fail(message) {
    element("curtain").hidden = false;
    element("progress").hidden = true;
    element("status").textContent = message;
  },

  download(name, text) {
    const a = document.createElement("a");
    a.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    a.download = name;
    a.click();
    setTimeout(() => URL.revokeObjectURL(a.href), 60000);
  },

  async copy(link) {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Only a secure page may write to the clipboard, and only just after a key press.
      prompt("Copy this link:", link);
    }
  },

  choose() {
    element("chooser").click();
  },
};

element("chooser").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) {
    const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
    oncemore.incoming.push({ name: file.name, bytes });
  }
  target.value = "";
});

function followLink() {
  if (location.hash) oncemore.incoming.push({ hash: location.hash });
}
addEventListener("hashchange", followLink);
followLink();

async function load() {
  const response = await fetch("oncemore.wasm");
  if (!response.ok) throw new Error(`oncemore.wasm: ${response.status} ${response.statusText}`);
  const bar = element("progress");
  const counter = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      element("status").textContent = `Winding up… ${Math.floor(100 * bar.position)}%`;
      out.enqueue(chunk);
    },
  });
  const wasm = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  await go.run(instance);
}

load().catch((error) => oncemore.fail(`The game did not load: ${error.message}`));
