// A folder of files in IndexedDB. internal/storage/database_js.go is the other side.
//
// A file is one or more parts, under the keys [name, 0], [name, 1] and so on, so that adding
// to a log does not write it all again. A function gives null for a file that is not there.

const partsOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);
const part = (bytes) => ({ bytes, time: Date.now() });

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function openFolder(folder) {
  let connection;

  async function connect() {
    const request = indexedDB.open(folder, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("parts");
    const database = await answer(request);
    // The player may clear the site's data, and a phone may close the connection of a tab that is put away.
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    return database;
  }

  // Returns what use does, once all of it has been stored.
  async function transact(mode, use) {
    connection ??= connect();
    const transaction = (await connection).transaction("parts", mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([use(transaction.objectStore("parts")), committed]);
    return result;
  }

  const lastPart = (parts, name) => answer(parts.openCursor(partsOf(name), "prev"));

  return {
    read: (name) =>
      transact("readonly", async (parts) => {
        const found = await answer(parts.getAll(partsOf(name)));
        return found.length > 0 ? found.map((p) => p.bytes) : null;
      }),

    write: (name, bytes) =>
      transact("readwrite", (parts) => {
        parts.delete(partsOf(name));
        parts.put(part(bytes), [name, 0]);
      }),

    append: (name, bytes) =>
      transact("readwrite", async (parts) => {
        const last = await lastPart(parts, name);
        return last && answer(parts.put(part(bytes), [name, last.key[1] + 1]));
      }),

    remove: (name) => transact("readwrite", (parts) => answer(parts.delete(partsOf(name)))),

    list: () => transact("readonly", async (parts) => (await answer(parts.getAllKeys())).filter(([, n]) => n === 0).map(([name]) => name)),

    modified: (name) => transact("readonly", async (parts) => (await lastPart(parts, name))?.value.time ?? null),

    // Gives the function that frees the lock, or false if another tab holds it. The browser frees
    // a dead tab's. An insecure page has no locks; at worst it recovers an attempt that is still going.
    tryLock: (name) =>
      new Promise((resolve, reject) => {
        if (!navigator.locks) return resolve(() => {});
        const hold = (lock) => (lock ? new Promise((free) => resolve(free)) : resolve(false));
        navigator.locks.request(`${folder}/${name}`, { ifAvailable: true }, hold).catch(reject);
      }),
  };
}
