// The player's files, for `witch_files::storage`, which cannot wait and takes errors as text.
//
// RON files are small and must not be lost, so they are in `localStorage`: a write there is done when it returns, and
// every tab sees it. Replays and maps would not fit, so they are in IndexedDB, and are all read at the start.

const FILE = "witch-one:file:";
const LOCK = "witch-one:lock:";
const STORE = "files";
// A hidden tab's timers may run only once a minute.
const RENEW_LOCKS_MS = 20_000;
const LOCK_LASTS_MS = 90_000;

const large = new Map();
const held = new Set();
let database;

// A reload keeps the tab's name, and so its locks, even after a crash. A copy of the tab does not.
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
const tab = (isReload && history.state?.tab) || String(Math.random());
history.replaceState({ ...history.state, tab }, "");

const isSmall = (path) => path.endsWith(".ron");
const stored = (key) => JSON.parse(localStorage.getItem(key));

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function withTextErrors(action) {
  try {
    return action();
  } catch (error) {
    throw `the browser's storage refused: ${error.message}`;
  }
}

function changeLarge(change) {
  const transaction = database.transaction(STORE, "readwrite");
  transaction.onabort = () => console.error("A file lasts only until this tab closes:", transaction.error);
  change(transaction.objectStore(STORE));
  transaction.commit();
}

// Returns whether the browser lets this site keep anything.
export async function open() {
  try {
    localStorage.getItem(FILE);
    const request = indexedDB.open("witch-one");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
    database = await outcome(request);
    for (const file of await outcome(database.transaction(STORE).objectStore(STORE).getAll())) large.set(file.path, file);
    return true;
  } catch (error) {
    console.warn("Nothing will be kept:", error);
    return false;
  }
}

export function read(path) {
  if (!isSmall(path)) return large.get(path)?.bytes;
  const file = withTextErrors(() => stored(FILE + path));
  return file && new TextEncoder().encode(file.text);
}

export function write(path, bytes) {
  const modified = Date.now();
  withTextErrors(() => {
    if (isSmall(path)) {
      return localStorage.setItem(FILE + path, JSON.stringify({ modified, text: new TextDecoder().decode(bytes) }));
    }
    // The bytes are a view of the game's memory.
    large.set(path, { path, modified, bytes: bytes.slice() });
    changeLarge((files) => files.put(large.get(path)));
  });
}

export function remove(path) {
  withTextErrors(() => {
    if (isSmall(path)) return localStorage.removeItem(FILE + path);
    large.delete(path);
    changeLarge((files) => files.delete(path));
  });
}

export function paths() {
  const small = Object.keys(localStorage).filter((key) => key.startsWith(FILE));
  return [...small.map((key) => key.slice(FILE.length)), ...large.keys()];
}

export function modified(path) {
  return (isSmall(path) ? stored(FILE + path) : large.get(path))?.modified;
}

// The browser's own locks must be waited for, and plain HTTP has none.
export function lock(path) {
  return withTextErrors(() => {
    const holder = stored(LOCK + path);
    if (held.has(path) || (holder && holder.tab !== tab && holder.until > Date.now())) return false;
    renew(path);
    held.add(path);
    return true;
  });
}

export function unlock(path) {
  if (held.delete(path)) localStorage.removeItem(LOCK + path);
}

function renew(path) {
  localStorage.setItem(LOCK + path, JSON.stringify({ tab, until: Date.now() + LOCK_LASTS_MS }));
}

setInterval(() => held.forEach(renew), RENEW_LOCKS_MS);
addEventListener("pagehide", () => held.forEach(unlock));
