import { Query, queryOf, Refusal } from '../../../engine';
import { isManId, type ManId, MEN } from '../model/roster';

export interface TrailPlan {
  steer: ManId[];
  /** The chance of an event each turn, in percent. */
  events: number;
}

const USUAL: TrailPlan = { steer: ['melvill'], events: 10 };

const MOST_EVENTS = 99;

function readMen(typed: string): ManId[] {
  const ids = typed === 'none' ? [] : typed.split(',');
  const stranger = ids.find((id) => !isManId(id));
  if (stranger === undefined) return MEN.filter((id) => ids.includes(id));
  throw new Refusal(
    `There is no fugitive “${stranger.slice(0, 20)}”. Steer none, or any of: ${MEN.join(', ')}.`,
  );
}

export function readPlan(query: string): TrailPlan {
  const asked = new Query(query);
  const steer = asked.text('steer');
  return {
    steer: steer === undefined ? USUAL.steer : readMen(steer),
    events: asked.whole('events', 1, MOST_EVENTS) ?? USUAL.events,
  };
}

export function writePlan({ steer, events }: TrailPlan): string {
  const men = MEN.filter((id) => steer.includes(id)).join() || 'none';
  return queryOf({ steer: men, events }, { ...USUAL, steer: USUAL.steer.join() });
}
