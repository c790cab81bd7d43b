// The page's address, whose fragment may be a link to a replay or a level.

// In a frame, the address that the player sees is the outer page's. Another site's cannot be
// read, nor would it hand a link on, so there a link leads to the game by itself.
const home = (() => {
  try {
    return top.location.origin === location.origin && !location.hash ? top : window;
  } catch {
    return window;
  }
})();

let change = home.location.hash || undefined;
home.addEventListener("hashchange", () => (change = home.location.hash));

export const current = () => home.location.href;

// Returns the fragment if it has changed since the last call.
export function takeChange() {
  const fragment = change;
  change = undefined;
  return fragment;
}

// Back then returns to a link that opened, as after leaving any page.
export function forget(fragment, opened) {
  if (home.location.hash === fragment) home.history[opened ? "pushState" : "replaceState"](null, "", current().split("#")[0]);
}
