// The player's library, as rows of text in IndexedDB. docs/data.md gives the format.

/** @import { Row, StorageTrouble } from "./protocol.js" */
/** @typedef {{key: string, text: string | null, stamp: number}} StoredRow */

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("noughts", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("rows", { keyPath: "key" }).createIndex("stamp", "stamp");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class RowStore {
  /** @type {StorageTrouble} */
  trouble = "";

  #database;
  /** Each write has a higher stamp than all before it. This is the highest that the core knows. */
  #stamp = 0;

  /** @param {IDBDatabase} [database] */
  constructor(database) {
    this.#database = database;
    if (!database) return;
    // The player has cleared the site's data, or a newer page needs the database to itself.
    database.onclose = database.onversionchange = () => {
      database.close();
      location.reload();
    };
  }

  static async open() {
    return new RowStore(await openDatabase().catch(() => undefined));
  }

  /**
   * Calls `change` once, with what other tabs have written, and stores the rows that it returns.
   * No other tab can write in between.
   * @param {(news: Row[]) => Row[]} change
   * @returns {Promise<boolean>} Whether anything was stored.
   */
  async update(change) {
    const opened = await this.#readNews().catch(() => undefined);
    if (!opened) {
      this.trouble = "forbidden";
      change([]);
      return false;
    }
    const { store, news } = opened;
    this.#stamp = news.at(-1)?.stamp ?? this.#stamp;
    const rows = change(news.map(({ key, text }) => [key, text]));
    if (rows.length === 0) return false;
    const isStored = await this.#write(store, rows).then(
      () => true,
      () => false,
    );
    if (isStored) ++this.#stamp;
    this.trouble = isStored ? "" : "full";
    return isStored;
  }

  /** @returns {Promise<{store: IDBObjectStore, news: StoredRow[]}>} */
  #readNews() {
    return new Promise((resolve, reject) => {
      if (!this.#database) return reject(new Error("There is no database."));
      const store = this.#database.transaction("rows", "readwrite").objectStore("rows");
      const request = store.index("stamp").getAll(IDBKeyRange.lowerBound(this.#stamp, true));
      request.onsuccess = () => resolve({ store, news: request.result });
      request.onerror = () => reject(request.error);
    });
  }

  /**
   * @param {IDBObjectStore} store
   * @param {Row[]} rows
   */
  #write(store, rows) {
    return new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = reject;
      for (const [key, text] of rows) store.put({ key, text, stamp: this.#stamp + 1 });
      // Otherwise it would wait for this page's answer, which a reload would never give.
      store.transaction.commit();
    });
  }
}
