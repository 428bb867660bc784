import type { GameLoader } from '../engine/definition';
import { Refusal } from '../engine/refusal';
import { readCard, readHeading } from './card';
import { type OpenedSave, openSave } from './door';
import { SAVE, VERSION } from './formats';
import type { Stored } from './shelf';

function eventsOf(record: unknown): unknown[] {
  const events =
    typeof record === 'object' && record !== null && 'events' in record && record.events;
  return Array.isArray(events) ? events : [];
}

/** Opens a damaged campaign's present without its history, and with what journal can be read. */
export async function salvage(
  stored: Stored,
  usualGame: string,
  loadGame: GameLoader,
): Promise<OpenedSave> {
  const { game = usualGame, seed = 'unknown', cursor } = readCard(stored.card) ?? {};
  const { version: known, name } = readHeading(stored.card) ?? {};
  const present = { ...(stored.position as object), format: SAVE, game, seed, name };
  const journal = [{ events: stored.prelude }, ...stored.records.slice(0, cursor)].flatMap(
    eventsOf,
  );
  // Without its card it may be of any version, and is likeliest to be of the latest.
  const versions = known ? [known] : Array.from({ length: VERSION }, (_, back) => VERSION - back);
  const guesses = [{ journal }, {}].flatMap((told) =>
    versions.map((version) => ({ ...present, version, ...told })),
  );
  let refusal: unknown;
  for (const guess of guesses) {
    try {
      return await openSave(guess, loadGame);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
