// Locks between tabs. internal/base/storage calls these functions.
//
// A tryLock resolves to the function that frees the lock, or to false if another tab holds it.

const releases = new Map(); // The release of each lock that this tab is still freeing.

// Takes a Web Lock, which the browser frees if the tab dies. An insecure page has none, and goes without.
async function tryLock(name) {
  if (!navigator.locks) return () => {};
  await releases.get(name);
  return new Promise((resolve, reject) => {
    const hold = (lock) => (lock ? new Promise((free) => resolve((first) => unlock(free, first))) : resolve(false));
    const released = navigator.locks.request(name, { ifAvailable: true }, hold).catch(reject);
    // The lock is held until the promise first, if there is one, has settled.
    function unlock(free, first) {
      free(first);
      releases.set(name, released);
      released.then(() => releases.get(name) === released && releases.delete(name));
    }
  });
}

// A page that is closing gets no more tasks, so no lock would ever come. Its last saves go ahead without one.
const unserved = new Set();
let closing = false;
addEventListener("pageshow", () => (closing = false));
addEventListener("pagehide", () => {
  closing = true;
  unserved.forEach((goAhead) => goAhead());
});

function unlessClosing(locking) {
  return new Promise((resolve, reject) => {
    const goAhead = () => {
      resolve(() => {});
      locking.then((unlock) => unlock && unlock(), () => {}); // The page may come back from the browser's cache.
    };
    if (closing) return goAhead();
    unserved.add(goAhead);
    locking.finally(() => unserved.delete(goAhead)).then(resolve, reject);
  });
}

const longestLag = 2000; // In milliseconds. The count in local storage never catches up if that has been cleared.

// Returns the tryLock for local storage. A write there is immediate, and so outlives a closing tab, but it reaches
// other tabs only later, in order. So each holder ends by counting up, both there and in the IndexedDB folder counts,
// which all tabs see alike. The next holder waits until its local count has caught up, and then it has every earlier write.
function localLocks(counts) {
  async function catchUp(key) {
    const stored = await counts.read(key).catch(() => null); // Saving matters more than the wait.
    const count = stored?.[0] ?? 0;
    const end = Date.now() + longestLag;
    while (Number(localStorage.getItem(key)) < count && Date.now() < end) await new Promise((wake) => setTimeout(wake, 2));
    return count;
  }

  async function countUp(key, count) {
    localStorage.setItem(key, count + 1);
    await counts.write(key, count + 1);
  }

  async function lock(key) {
    const unlock = await tryLock(key);
    if (!unlock) return false;
    const count = await catchUp(key).catch(() => 0);
    return () => unlock(countUp(key, count).catch(() => {}));
  }

  return { tryLock: (key) => unlessClosing(lock(key)) };
}

Object.assign(oncemore, { tryLock, localLocks });
