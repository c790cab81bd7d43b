// The page's address, whose fragment may be a link to a replay or a level.

// In a frame, the player sees the address of the outer page. If that page is on another site, its
// address cannot be read and it would not pass a link on, so links lead to the frame's own page.
const home = (() => {
  try {
    return top.location.origin === location.origin && !location.hash ? top : window;
  } catch {
    return window;
  }
})();

let seen = "";

// Returns the base of a link. The query is left out, since it may be a tracker that identifies the sender.
const address = () => Object.assign(new URL(home.location), { search: "", hash: "" }).href;

// Returns the fragment if it has changed since the last call. The hashchange event can come an update late.
function takeFragment() {
  if (home.location.hash === seen) return undefined;
  return (seen = home.location.hash);
}

function setFragment(hash, keepOld) {
  if (home.location.hash !== seen) return;
  try {
    home.history[keepOld ? "pushState" : "replaceState"](null, "", Object.assign(new URL(home.location), { hash }));
  } catch {
    // A browser may refuse a long address, or many changes in a row. That costs only the reload.
  }
  seen = home.location.hash;
}

Object.assign(oncemore, { address, takeFragment, setFragment });
