import * as z from 'zod/mini';
import { MOST_FIGURES } from '../../battle';
import {
  answerSchema,
  between,
  type Child,
  count,
  described,
  type Entry,
  type Game,
  type GameState,
  type HistoryRecord,
  id,
  journalOf,
  LIMITS,
  name,
  type Playthrough,
  type Position,
  Refusal,
  sumOf,
  type Timeline,
} from '../../engine';
import { type Pictures, picturesSchema } from '../pictures/pictures';

export const VERSION = 2;
export const SAVE = 'warpath';
export const SCENARIO = 'warpath-scenario';
export const BACKUP = 'warpath-library';

export function tooNew(version: number): string {
  return `It is version ${version}, from a newer Warpath. This one reads up to version ${VERSION}: update it.`;
}

export function checkVersion(version: number): void {
  if (version > VERSION) throw new Refusal(tooNew(version));
}

/** In a file, a record only counts its events: they stand once, in the journal or in `undone`. */
export type FiledRecord = Omit<HistoryRecord, 'events'> & { events: number };

export interface Save extends Position {
  format: typeof SAVE;
  version: number;
  game: string;
  seed: string;
  name?: string;
  state: GameState;
  journal: Entry[];
  history?: { cursor: number; records: FiledRecord[]; undone: Entry[] };
  pictures?: Pictures;
}

export interface ScenarioFile {
  format: typeof SCENARIO;
  version: number;
  game: string;
  scenario: unknown;
  pictures?: Pictures;
}

const recordSchema = z.object({
  turn: count,
  action: z.nullable(z.enum(['answer', 'command'])),
  change: described(
    'A jsondiffpatch delta of {state, waiting, fighters, pending, child}.',
    z.nullable(z.record(z.string(), z.unknown())),
  ),
  events: described('How many journal entries it holds.', count),
}) as z.ZodMiniType<FiledRecord>;

const openStepFields = {
  waiting: described('The id of the open question, if any.', z.prefault(z.nullable(id), null)),
  fighters: described('If it is a fight, the ids of who is in it.', z.optional(z.array(id))),
  pending: described('The open step’s answers so far.', z.prefault(z.array(answerSchema), [])),
};

/** Without its game, a child's state and journal can only be known to be there. */
export function childSchema(game?: Game): z.ZodMiniType<Child> {
  const figures = between(1, MOST_FIGURES);
  return z.object({
    game: id,
    advancing: described('The side of the fight that advances.', id),
    figures: z.object({ advancing: figures, hidden: figures }),
    state: game?.schemas.state ?? z.looseObject({}),
    ...openStepFields,
    journal: z.array(game?.schemas.entry ?? z.looseObject({})),
  }) as z.ZodMiniType<Child>;
}

type PositionFields = { [Key in keyof Required<Position>]: z.ZodMiniType<Position[Key]> };

function positionFields({ schemas }: Game): PositionFields {
  return {
    state: schemas.state,
    ...openStepFields,
    child: described('Another game, in play to settle the open fight.', z.optional(childSchema())),
  };
}

export function positionSchema(game: Game, state = game.schemas.state): z.ZodMiniType<Position> {
  return z.object({ ...positionFields(game), state });
}

export function saveSchema(game: Game): z.ZodMiniType<Save> {
  const { schemas } = game;
  const history = z.object({
    cursor: described('How many records lead to the state. The rest can be redone.', count),
    records: z.array(recordSchema),
    undone: described('The entries of the records past the cursor.', z.array(schemas.entry)),
  });
  return z.object({
    format: z.literal(SAVE),
    version: z.literal(VERSION),
    game: z.literal(game.id),
    seed: z.string().check(z.minLength(1), z.maxLength(LIMITS.seedLength)),
    name: z.optional(name),
    ...positionFields(game),
    journal: z.prefault(z.array(schemas.entry), []),
    history: z.optional(history),
    pictures: picturesSchema,
  });
}

export function scenarioFileSchema({ id: game, schemas }: Game): z.ZodMiniType<ScenarioFile> {
  return z.object({
    format: z.literal(SCENARIO),
    version: z.literal(VERSION),
    game: z.literal(game),
    scenario: schemas.scenario,
    pictures: picturesSchema,
  });
}

export function saveFrom(
  heading: Pick<Save, 'version' | 'game' | 'seed' | 'name'>,
  timeline: Readonly<Timeline>,
): Save {
  const { position, records, cursor } = timeline;
  return {
    format: SAVE,
    ...heading,
    ...position,
    journal: journalOf(timeline),
    history: {
      cursor,
      records: records.map((record) => ({ ...record, events: record.events.length })),
      undone: records.slice(cursor).flatMap((record) => record.events),
    },
  };
}

export function saveOf(play: Playthrough, title?: string): Save {
  const heading = { version: VERSION, game: play.game.id, seed: play.seed };
  return saveFrom(title === undefined ? heading : { ...heading, name: title }, play.timeline);
}

export function scenarioFileOf({ game, state }: Playthrough): ScenarioFile {
  return { format: SCENARIO, version: VERSION, game: game.id, scenario: state.scenario };
}

export function eventsIn(records: readonly FiledRecord[]): number {
  return sumOf(records, (record) => record.events);
}

export function positionIn({ state, waiting, fighters, pending, child }: Position): Position {
  return { state, waiting, ...(fighters && { fighters }), pending, ...(child && { child }) };
}

export function timelineOf(save: Save): Timeline {
  const { journal, history } = save;
  const { cursor = 0, records = [], undone = [] } = history ?? {};
  const entries = [...journal, ...undone];
  let taken = entries.length - eventsIn(records);
  return {
    position: positionIn(save),
    prelude: entries.slice(0, taken),
    records: records.map((record) => ({
      ...record,
      events: entries.slice(taken, (taken += record.events)),
    })),
    cursor,
  };
}
