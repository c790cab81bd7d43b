// Loads Once More into its own page.

const element = (id) => document.getElementById(id);

async function load() {
  const response = await fetch("oncemore.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}. Reload the page.`);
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

if (document.createElement("canvas").getContext("webgl2")) {
  load().catch((error) => oncemore.fail(`The game did not load: ${error.message}`));
} else {
  oncemore.fail("This browser cannot draw the game, because WebGL 2 is missing or turned off. Turn on graphics acceleration in its settings, or try another browser.");
}
