import { type GameLoader, Refusal } from '../engine';
import { SAVE } from './formats/formats';
import { type OpenedSave, openSave } from './open';
import type { Stored } from './storage/campaigns';
import { readCard, readHeading } from './storage/library-card';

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
  // Version 1 put its number on the card alone.
  const { version = 1, name } = readHeading(stored.card) ?? readHeading(stored.position) ?? {};
  const present = { ...(stored.position as object), format: SAVE, version, game, seed, name };
  const journal = [{ events: stored.prelude }, ...stored.records.slice(0, cursor)].flatMap(
    eventsOf,
  );
  try {
    return await openSave({ ...present, journal }, loadGame);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return openSave(present, loadGame);
  }
}
