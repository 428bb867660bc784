import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import 'fake-indexeddb/auto';

export const frozenStorage = (version = 1) =>
  JSON.parse(readFileSync(`test/fixtures/version-${version}/storage.json`, 'utf8'));

/** As in a browser, its items are its own keys. */
class LocalStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/**
 * A new browser, empty or holding what `frozenStorage` gives. Modules remember their storage, so
 * import them after this, with `await import`.
 */
export async function newBrowser(stored = { localStorage: {} }) {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('localStorage', Object.assign(new LocalStorage(), stored.localStorage));
  if (!stored.indexedDB) return;
  const { version, stores } = stored.indexedDB;
  const upgrade = (database) => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = database.createObjectStore(name);
      for (const [key, value] of rows) void store.put(value, key);
    }
  };
  (await openDB('warpath', version, { upgrade })).close();
}
