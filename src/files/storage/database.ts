import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { messageOf } from '../../engine';

/** Values are unknown until checked: storage can be damaged like any file. */
interface Library extends DBSchema {
  /** What the library shows of each campaign, and which of its records count. */
  cards: { key: string; value: unknown };
  positions: { key: string; value: unknown };
  preludes: { key: string; value: unknown };
  /** One row for each record, so that a save costs no more late in a campaign than early. */
  records: { key: [string, number]; value: unknown };
  thumbnails: { key: string; value: unknown };
  /** A campaign as it was stored before it was converted from an older version. */
  originals: { key: string; value: unknown };
  /** Files on the player's device that the browser keeps up to date. */
  handles: { key: string; value: unknown };
  /** By content id, and shared by every campaign on the same map. */
  pictures: { key: string; value: unknown };
}

const FIRST_STORES = ['cards', 'positions', 'preludes', 'records', 'thumbnails'] as const;
/** Those that hold a part of each campaign. */
export const STORES = [...FIRST_STORES, 'originals'] as const;

export type Database = IDBPDatabase<Library>;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Library,
  (typeof STORES)[number][],
  Mode
>;
export type Reading = Transaction<'readonly' | 'readwrite'>;
export type Writing = Transaction<'readwrite'>;

/** Numbered from 1: each brings the database to its own version. Never change a released one. */
const UPGRADES: ((database: Database) => void)[] = [
  (database): void => {
    for (const store of FIRST_STORES) database.createObjectStore(store);
    database.createObjectStore('pictures');
  },
  (database): void => {
    database.createObjectStore('originals');
    database.createObjectStore('handles');
  },
];

/** A connection opened while the browser is still clearing is closed again. In milliseconds. */
const CLEARING_TIME = 400;

let opening: Promise<Database> | undefined;
const onLost = new Set<() => void>();

/** Hears when the browser clears the library, or another tab deletes or upgrades it. */
export function whenDatabaseLost(listener: () => void): void {
  onLost.add(listener);
}

function lose(): void {
  opening = undefined;
  for (const listener of onLost) setTimeout(listener, CLEARING_TIME);
}

async function connect(): Promise<Database> {
  const connection: Database = await openDB<Library>('warpath', UPGRADES.length, {
    upgrade: (upgrading, from) => {
      for (const upgrade of UPGRADES.slice(from)) upgrade(upgrading);
    },
    blocking: () => {
      connection.close();
      lose();
    },
    terminated: lose,
  });
  return connection;
}

export async function database(): Promise<Database> {
  try {
    return await (opening ??= connect());
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** Writes all of it or none. */
export async function write<Result>(work: (writing: Writing) => Promise<Result>): Promise<Result> {
  const writing = (await database()).transaction([...STORES], 'readwrite');
  const abandon = (error: unknown): never => {
    try {
      writing.abort();
    } catch {
      // The browser has already given it up.
    }
    throw writing.error ?? error;
  };
  const [result] = await Promise.all([work(writing).catch(abandon), writing.done]);
  return result;
}

export function recordsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

export function troubleFrom(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'The browser’s storage is full.';
  if (name === 'VersionError')
    return 'A newer Warpath has taken over the library: reload to update.';
  if (
    name === 'SecurityError' ||
    name === 'InvalidStateError' ||
    typeof indexedDB === 'undefined'
  ) {
    return 'The browser is blocking storage for this page.';
  }
  return `The browser’s storage failed: ${messageOf(error)}`;
}
