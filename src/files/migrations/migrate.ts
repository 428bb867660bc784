import {
  type Change,
  changeBetween,
  type Converter,
  converterFor,
  copyBeside,
  type Game,
  type GameLoader,
  type Migration,
  type Old,
  type Position,
} from '../../engine';
import { positionIn, type Save, VERSION } from '../formats/formats';
import { validMoments } from '../formats/validation';
import { type FiledPast, recalled, SHARED_RECALL } from './recall';
import { SHARED_CONVERT } from './shared';

// Carries a game's migrations to every copy of each shape in a file.

const unchanged: Converter = (_, value) => value;

function chained(steps: readonly Converter[]): Converter {
  return (shape, value) => steps.reduce((old, step) => step(shape, old), value);
}

/** One for each version from this to the present. */
async function stepsSince(game: Game, version: number): Promise<Migration[]> {
  const migrations = (version < VERSION && (await game.migrations?.())) || {};
  return Array.from({ length: VERSION - version }, (_, step) => {
    const own = migrations[version + step];
    const convert = { ...own?.convert };
    for (const [shape, shared] of Object.entries(SHARED_CONVERT[version + step] ?? {})) {
      const then = convert[shape];
      convert[shape] = then ? (old) => then(shared(old)) : shared;
    }
    return { ...own, convert, recall: { ...SHARED_RECALL[version + step], ...own?.recall } };
  });
}

/** From a version to the present one. Null if no shape of this game's has changed since. */
async function converterSince(game: Game, version: number): Promise<Converter | null> {
  const steps = await stepsSince(game, version);
  const changing = steps.filter(({ convert }) => Object.keys(convert).length > 0);
  return changing.length > 0 ? chained(changing.map(converterFor)) : null;
}

/** What comes back is still to be validated. */
export async function migrateScenario(
  game: Game,
  scenario: unknown,
  version: number,
): Promise<unknown> {
  return (await converterSince(game, version))?.('scenario', scenario) ?? scenario;
}

/** Every converted moment is validated here. The journal and the heading are left to the caller. */
export async function migrateSave(old: Save, game: Game, loadGame: GameLoader): Promise<Save> {
  // The file is not yet checked, and may leave these out.
  const { waiting = null, pending = [], journal = [], history: filed } = old as Partial<Save>;
  const { records = [], undone = [] } = filed ?? {};
  const cursor = Math.min(filed?.cursor ?? 0, records.length);
  const past = { position: positionIn({ ...old, waiting, pending }), records, cursor };

  const converters = new Map<string, Converter | null>();
  for (const id of new Set([game.id, ...childGamesIn(old)])) {
    converters.set(id, await converterSince(await loadGame(id), old.version));
  }
  const moments = [...converters.values()].some(Boolean)
    ? await migrateMoments(past, game, loadGame, (id) => converters.get(id) ?? unchanged)
    : past;
  const steps = await stepsSince(game, old.version);
  const entries = migrateEntries([...journal, ...undone] as unknown as Old[], past, steps);
  return {
    ...old,
    ...moments.position,
    version: VERSION,
    journal: entries.slice(0, journal.length),
    history: filed && { ...filed, records: moments.records, undone: entries.slice(journal.length) },
  } as unknown as Save;
}

function migrateEntries(old: Old[], past: FiledPast, steps: readonly Migration[]): Old[] {
  const done: Converter[] = [];
  return steps.reduce((entries, step) => {
    const whole = recalled(entries, step.recall ?? {}, past, chained(done));
    const convert = converterFor(step);
    done.push(convert);
    return convert('entry', whole) as Old[];
  }, old);
}

/** Each record is a difference, so every moment is rebuilt, converted and compared afresh. */
async function migrateMoments(
  past: FiledPast,
  game: Game,
  loadGame: GameLoader,
  converterOf: (game: string) => Converter,
): Promise<{ position?: Position; records: FiledPast['records'] }> {
  const convertPosition = ({ child, ...own }: Position): unknown => {
    const position = converterOf(game.id)('position', own) as Position;
    if (!child) return position;
    // A child is converted as the game that it is.
    const convertChild = converterOf(child.game);
    const journal = convertChild('entry', child.journal);
    return { ...position, child: { ...(convertChild('position', child) as object), journal } };
  };
  const { records, cursor } = past;
  const changes: Change[] = [];
  let present: Position | undefined;
  let last: Position | undefined;
  for await (const moment of validMoments(past, game, loadGame, convertPosition)) {
    const { position, cursor: at } = moment;
    present ??= position;
    if (at < cursor) changes[at] = changeBetween(position, copyBeside(last, position));
    if (at > cursor) changes[at - 1] = changeBetween(at === cursor + 1 ? present : last, position);
    last = position;
  }
  return {
    position: present,
    records: records.map((record, index) => ({ ...record, change: changes[index] ?? null })),
  };
}

/** Those of the present, and of every skirmish that a record begins or ends. */
function childGamesIn({ child, history }: Save): string[] {
  const changed = (history?.records ?? []).flatMap(({ change }): unknown[] =>
    change && 'child' in change && Array.isArray(change.child) ? change.child : [],
  );
  return [child, ...changed].flatMap((one) => (one as Position['child'])?.game ?? []);
}
