import type { Spare, Versioned } from '../files';

/** What backups need of something that a game keeps in localStorage. `LocalItem` is one. */
export interface StoredItem {
  readonly key: string;
  readonly name: string;
  /** What storage last refused, which a backup still takes. */
  readonly unwritten: string | undefined;
  /** Adds a backup's to what is here. Without it, the backup's becomes a spare copy. */
  readonly merge?: (theirs: Versioned) => void;
  spare(text: string, why: Spare['why']): void;
}
