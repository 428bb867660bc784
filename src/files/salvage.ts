import type { GameLoader } from '../engine/definition';
import { Refusal } from '../engine/refusal';
import { type OpenedSave, openSave } from './door';
import { SAVE, VERSION } from './formats';
import { readCard, type Stored } from './shelf';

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
  const card = readCard(stored.card);
  const { version = VERSION, game = usualGame, seed = 'unknown', name, cursor } = card ?? {};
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
