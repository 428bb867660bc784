import { type Change, changeBetween } from '../engine/changes';
import type { Game, GameLoader } from '../engine/definition';
import { type Converter, converterFor } from '../engine/migration';
import type { Position } from '../engine/runner';
import { positionIn, type Save, VERSION } from './formats';
import { validMoments } from './validation';

// Carries a game's migrations to every copy of each shape in a file.

/** From a version to the present one. Null if nothing of this game's has changed since. */
async function converterSince(game: Game, version: number): Promise<Converter | null> {
  const migrations = (version < VERSION && (await game.migrations?.())) || {};
  const steps = Array.from({ length: VERSION - version }, (_, step) => migrations[version + step])
    .filter((migration) => migration !== undefined)
    .filter(({ convert }) => Object.keys(convert).length > 0)
    .map(converterFor);
  if (steps.length === 0) return null;
  return (shape, value) => steps.reduce((old, step) => step(shape, old), value);
}

/** What comes back is still to be validated. */
export async function migrateScenario(
  game: Game,
  scenario: unknown,
  version: number,
): Promise<unknown> {
  return (await converterSince(game, version))?.('scenario', scenario) ?? scenario;
}

const unchanged: Converter = (_, value) => value;

/** Every converted moment is validated here. The journal and the heading are left to the caller. */
export async function migrateSave(old: Save, game: Game, loadGame: GameLoader): Promise<Save> {
  const converters = new Map<string, Converter | null>();
  // The file is not yet checked, and may leave these out.
  const { waiting = null, pending = [], history: filed } = old as Partial<Save>;
  const { records = [], undone } = filed ?? {};
  const cursor = Math.min(filed?.cursor ?? 0, records.length);
  for (const id of new Set([game.id, ...childGamesIn(old)])) {
    converters.set(id, await converterSince(await loadGame(id), old.version));
  }
  if (![...converters.values()].some(Boolean)) return { ...old, version: VERSION };

  const converterOf = (id: string): Converter => converters.get(id) ?? unchanged;
  const convert = converterOf(game.id);
  const convertPosition = ({ child, ...own }: Position): unknown => {
    const position = convert('position', own) as Position;
    if (!child) return position;
    // A child is converted as the game that it is.
    const convertChild = converterOf(child.game);
    const journal = convertChild('entry', child.journal);
    return { ...position, child: { ...(convertChild('position', child) as object), journal } };
  };

  // Each record is a difference, so every moment is rebuilt, converted and compared afresh.
  const past = { position: positionIn({ ...old, waiting, pending }), records, cursor };
  const changes: Change[] = [];
  let present: Position | undefined;
  let last: Position | undefined;
  for await (const moment of validMoments(past, game, loadGame, convertPosition)) {
    const { position, cursor: at } = moment;
    present ??= position;
    if (at < cursor) changes[at] = changeBetween(position, last);
    if (at > cursor) changes[at - 1] = changeBetween(at === cursor + 1 ? present : last, position);
    last = position;
  }
  const history = filed && {
    ...filed,
    records: records.map((record, index) => ({ ...record, change: changes[index] })),
    undone: convert('entry', undone),
  };
  const journal = convert('entry', old.journal);
  return { ...old, ...present, version: VERSION, journal, history } as Save;
}

/** Those of the present, and of every skirmish that a record begins or ends. */
function childGamesIn({ child, history }: Save): string[] {
  const changed = (history?.records ?? []).flatMap(({ change }): unknown[] =>
    change && 'child' in change && Array.isArray(change.child) ? change.child : [],
  );
  return [child, ...changed].flatMap((one) => (one as Position['child'])?.game ?? []);
}
