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

// Returns the URL without its fragment.
const address = () => Object.assign(new URL(home.location), { hash: "" }).href;

// Returns the fragment if it has changed since the last call. The hashchange event can come an update late.
function takeFragment() {
  if (home.location.hash === seen) return undefined;
  return (seen = home.location.hash);
}

// Removes the fragment. If its link opened, it stays in the history, so that Back returns to it.
function forget(fragment, opened) {
  if (home.location.hash !== fragment) return;
  home.history[opened ? "pushState" : "replaceState"](null, "", address());
  seen = "";
}

Object.assign(oncemore, { address, takeFragment, forget });
