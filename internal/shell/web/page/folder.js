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

// What a browser throws when it has dropped the connection, as iOS does to a background tab, often with no close event.
const isDropped = (error) => ["InvalidStateError", "UnknownError", "AbortError", undefined].includes(error?.name);

const reconnectDelays = [0, 250]; // In milliseconds.

function openFolder(folder) {
  let connection;

  async function connect() {
    const request = indexedDB.open(folder, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("parts");
    const database = await resultOf(request);
    database.onversionchange = () => database.close(); // An open connection would block clearing the site's data.
    return database;
  }

  // Runs use in a transaction, and returns the result of the request that it returns, once that is committed.
  // If the connection has dropped, it connects and tries again after each of the delays.
  async function transact(mode, use, delays = reconnectDelays) {
    const used = (connection ??= connect());
    try {
      const transaction = (await used).transaction("parts", mode);
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const request = use(transaction.objectStore("parts"));
      // Otherwise the commit waits for a later task, which a page that is left does not get. WebKit keeps such a page
      // for the Back button, and its open transaction would then block the database for every other page.
      transaction.commit?.();
      await committed;
      return request.result;
    } catch (error) {
      if (connection === used) connection = undefined;
      used.then((database) => database.close(), () => {});
      if (!isDropped(error) || delays.length === 0) throw error;
      await new Promise((wake) => setTimeout(wake, delays[0]));
      return transact(mode, use, delays.slice(1));
    }
  }

  const lastPart = (name) => transact("readonly", (parts) => parts.openCursor(partsOf(name), "prev"));

  return {
    async read(name) {
      const found = await transact("readonly", (parts) => parts.getAll(partsOf(name)));
      return found.length > 0 ? found.map((p) => p.bytes) : null;
    },

    write: (name, bytes) =>
      transact("readwrite", (parts) => {
        parts.delete(partsOf(name));
        return parts.put(part(bytes), [name, 0]);
      }),

    // A log has one writer, which holds its lock, so nothing comes between these two transactions.
    async append(name, bytes) {
      const last = await lastPart(name);
      return last && transact("readwrite", (parts) => parts.put(part(bytes), [name, last.key[1] + 1]));
    },

    remove: (name) => transact("readwrite", (parts) => parts.delete(partsOf(name))),

    list: async () => (await transact("readonly", (parts) => parts.getAllKeys())).filter(([, n]) => n === 0).map(([name]) => name),

    modified: async (name) => (await lastPart(name))?.value.time ?? null,

    tryLock: (name) => oncemore.tryLock(`${folder}/${name}`),
  };
}

Object.assign(oncemore, { openFolder });
