// Does for the game what only a page can. Package web calls the functions of window.oncemore.

const element = (id) => document.getElementById(id);

// One byte past the game's limit, so that the game sees that a file is too large and names it.
const maxBytes = 64 * 1024 * 1024 + 1;

let chosen;

window.oncemore = {
  started() {
    element("curtain").hidden = true;
    // Ebitengine adds a viewport of its own, which would leave a notch's whole side blank.
    const [ours, ...others] = document.querySelectorAll("meta[name=viewport]");
    for (const meta of others) meta.content = ours.content;
    oncemore.listenTo(document.querySelector("canvas"));
  },

  fail(message) {
    element("curtain").hidden = false;
    element("progress").hidden = true;
    element("status").textContent = message;
  },

  update() {
    const status = { ...oncemore.updateTab(), ...oncemore.updateInput(), lasting: oncemore.isLasting(), fragment: oncemore.takeFragment(), chosen };
    chosen = undefined;
    return status;
  },

  download(name, bytes) {
    const a = document.createElement("a");
    a.href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
    a.download = name;
    a.click();
    setTimeout(() => URL.revokeObjectURL(a.href), 60000);
  },

  // Only a secure page may write to the clipboard, and only just after a press. The timeout is for a permission prompt that gets no answer.
  async copy(link) {
    try {
      await Promise.race([navigator.clipboard.writeText(link), new Promise((_, giveUp) => setTimeout(giveUp, 3000))]);
    } catch (refusal) {
      element("link").value = link;
      element("uncopied").showModal();
      element("link").select();
      throw refusal;
    }
  },

  choose: () => element("chooser").click(),
};

element("chooser").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) chosen = { name: file.name, bytes: new Uint8Array(await file.slice(0, maxBytes).arrayBuffer()) };
  target.value = "";
});
