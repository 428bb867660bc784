import type { StoredItem } from '../../contracts/stored-item';
import { inspect, messageOf, Refusal } from '../../engine';
import {
  checkVersion,
  jsonIn,
  keepSpare,
  type Spare,
  storedText,
  VERSION,
  type Versioned,
  versionedSchema,
} from '../../files';
import { notify } from '../interface/notices';

export const WHERE_SPARES_ARE = 'in the Library, under “Spare copies”';

function isNewer(text: string): boolean {
  return (versionedSchema.safeParse(jsonIn(text)).data?.version ?? 0) > VERSION;
}

export function versionedIn(value: unknown): Versioned {
  if (typeof value === 'string') throw new Refusal('Its JSON is broken.');
  const stored = inspect(versionedSchema, value);
  checkVersion(stored.version);
  return stored;
}

/**
 * One thing kept in localStorage, with its version. Only what this tab has read or written is ever
 * written over: anything else becomes a spare copy first, and the player is told.
 */
export class LocalItem implements StoredItem {
  unwritten: string | undefined;
  private known: string | null = null;

  constructor(
    readonly key: string,
    readonly name: string,
    readonly merge?: (theirs: Versioned) => void,
  ) {}

  /** `open` converts from the stored version, and throws if it cannot. */
  read<Value>(open: (stored: Versioned) => Value): Value | undefined {
    const text = storedText(this.key);
    if (text === null) return undefined;
    try {
      const value = open(versionedIn(jsonIn(text)));
      this.known = text;
      return value;
    } catch (error) {
      this.giveUp(text, error);
      return undefined;
    }
  }

  /** The same, where converting takes time. */
  async readLater<Value>(open: (stored: Versioned) => Promise<Value>): Promise<Value | undefined> {
    const text = storedText(this.key) ?? '';
    return this.read(open)?.catch((error: unknown) => {
      this.giveUp(text, error);
      return undefined;
    });
  }

  /** Throws if the browser will not store it. */
  write(value: object): void {
    const text = JSON.stringify({ version: VERSION, ...value });
    this.unwritten = text;
    const stored = localStorage.getItem(this.key);
    if (stored !== null && stored !== this.known && stored !== text) {
      this.spare(stored, isNewer(stored) ? 'newer' : 'displaced');
      notify({
        text: `${this.name}: what was stored before is ${WHERE_SPARES_ARE}.`,
        tone: 'plain',
      });
    }
    localStorage.setItem(this.key, text);
    this.known = text;
    this.unwritten = undefined;
  }

  spare(text: string, why: Spare['why']): void {
    keepSpare({ key: this.key, name: this.name, text, why, at: Date.now() });
  }

  /** A newer Warpath's stays where that will find it. A damaged one moves, and so is told of once. */
  private giveUp(text: string, error: unknown): void {
    this.known = null;
    let fate = 'It is left as it is.';
    try {
      if (!isNewer(text) && storedText(this.key) === text) {
        this.spare(text, 'damaged');
        localStorage.removeItem(this.key);
        fate = `It is kept ${WHERE_SPARES_ARE}.`;
      }
    } catch {
      // With no room for a copy, no write can get past it either.
    }
    notify({ text: `${this.name} could not be read. ${messageOf(error)} ${fate}`, tone: 'plain' });
  }
}
