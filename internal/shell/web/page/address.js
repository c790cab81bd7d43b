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

let seen = "";

export const current = () => home.location.href;

// Returns the fragment if it has changed since the last call. The hashchange event can come a frame late.
export function takeChange() {
  if (home.location.hash === seen) return undefined;
  return (seen = home.location.hash);
}

// Back then returns to a link that opened, as after leaving any page.
export function forget(fragment, opened) {
  if (home.location.hash !== fragment) return;
  home.history[opened ? "pushState" : "replaceState"](null, "", current().split("#")[0]);
  seen = "";
}
