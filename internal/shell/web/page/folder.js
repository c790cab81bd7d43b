// A folder of files in IndexedDB. internal/base/storage/database_js.go calls these functions.
//
// A file is one or more parts, under the keys [name, 0], [name, 1] and so on, so that adding
// to a log does not write it all again. A function resolves to null if its file does not exist.

const partsOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);
const part = (bytes) => ({ bytes, time: Date.now() });

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openFolder(folder) {
  let connection;

  async function connect() {
    const request = indexedDB.open(folder, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("parts");
    const database = await resultOf(request);
    // The player may clear the site's data, and a phone may close the connection of a background tab.
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    return database;
  }

  // Runs use in a transaction, and returns its result once the transaction is committed.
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

  const lastPart = (parts, name) => resultOf(parts.openCursor(partsOf(name), "prev"));

  return {
    read: (name) =>
      transact("readonly", async (parts) => {
        const found = await resultOf(parts.getAll(partsOf(name)));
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
        return last && resultOf(parts.put(part(bytes), [name, last.key[1] + 1]));
      }),

    remove: (name) => transact("readwrite", (parts) => resultOf(parts.delete(partsOf(name)))),

    list: () => transact("readonly", async (parts) => (await resultOf(parts.getAllKeys())).filter(([, n]) => n === 0).map(([name]) => name)),

    modified: (name) => transact("readonly", async (parts) => (await lastPart(parts, name))?.value.time ?? null),

    // Resolves to the function that frees the lock, or to false if another tab holds it. The browser frees
    // the locks of a dead tab. An insecure page has no locks, so it may recover an attempt that is still being played.
    tryLock: (name) =>
      new Promise((resolve, reject) => {
        if (!navigator.locks) return resolve(() => {});
        const hold = (lock) => (lock ? new Promise((free) => resolve(free)) : resolve(false));
        navigator.locks.request(`${folder}/${name}`, { ifAvailable: true }, hold).catch(reject);
      }),
  };
}

Object.assign(oncemore, { openFolder });
