// Does for the game what only a page can. Package web calls the functions of window.oncemore.

const element = (id) => document.getElementById(id);

let trouble;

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

  // Passes on to the game something that the browser has refused.
  report(message) {
    trouble = message;
  },

  update() {
    const { updateTab, updateInput, isLasting, takeFragment, takeChosen } = oncemore;
    const status = { ...updateTab(), ...updateInput(), lasting: isLasting(), fragment: takeFragment(), chosen: takeChosen(), trouble };
    trouble = undefined;
    return status;
  },
};
