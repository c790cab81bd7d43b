// Does for the game what only a page can. Package web is the other side.
import * as address from "./address.js";
import * as field from "./field.js";
import { openFolder } from "./folder.js";
import * as input from "./input.js";
import * as tab from "./tab.js";

const element = (id) => document.getElementById(id);

// One byte past the game's limit, so that it refuses a larger file by name.
const mostBytes = 64 * 1024 * 1024 + 1;

let chosen;

window.openFolder = openFolder;
window.oncemore = {
  started() {
    element("curtain").hidden = true;
    // Ebitengine adds a viewport of its own, which would leave a notch's whole side blank.
    const [ours, ...others] = document.querySelectorAll("meta[name=viewport]");
    for (const meta of others) meta.content = ours.content;
    input.listen(document.querySelector("canvas"));
  },

  fail(message) {
    element("curtain").hidden = false;
    element("progress").hidden = true;
    element("status").textContent = message;
  },

  update() {
    const status = { ...tab.update(), ...input.update(), fragment: address.takeChange(), chosen };
    chosen = undefined;
    return status;
  },

  download(name, text) {
    const a = document.createElement("a");
    a.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    a.download = name;
    a.click();
    setTimeout(() => URL.revokeObjectURL(a.href), 60000);
  },

  // Only a secure page may write to the clipboard, and only just after a press. A browser that asks may get no answer.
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
  address: address.current,
  forget: address.forget,
  keepKeys: input.keepKeys,
  keepShortcuts: input.keepShortcuts,
  setFullScreen: tab.setFullScreen,
  showField: field.show,
  hideField: field.hide,
};

element("chooser").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) chosen = { name: file.name, bytes: new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) };
  target.value = "";
});
