import type { Square } from '../../../../terrain';
import type { Aim, Body, Force, Message, OrderKind, Place } from '../../model/pieces';
import type { Campaign } from '../../model/state';
import type { CommanderOutcome } from '../../model/tables';
import { forceById, isPlace, nearestTo, placeById, standing } from '../frontier/lookup';
import { troopsOf } from './muster';
import { homeward, huntOf, WAIT } from './orders';

// Rule book: Commanders.

/** What a commander has to go on: a message, or the fight that he has just had. */
export interface Situation {
  commander: Body;
  news?: Message;
  foe: string | null;
}

/** Gives the order that an outcome means here and now, or none if it has no object. */
type Intention = (state: Campaign, situation: Situation) => Aim | undefined;

function toNearest(
  state: Campaign,
  kind: OrderKind,
  from: Square,
  places: Place[],
): Aim | undefined {
  const place = nearestTo(state, from, places);
  return place && { kind, target: place.id };
}

function toNearestSettlement(kind: OrderKind): Intention {
  return (state, { commander }) =>
    toNearest(state, kind, commander.square, standing(state, 'settlement'));
}

function toBase(kind: OrderKind): Intention {
  return (state, { commander }) =>
    isPlace(commander) ? undefined : homeward(state, commander, kind);
}

function warParties(state: Campaign): Force[] {
  return state.forces.filter((force) => troopsOf(force) === 'warriors');
}

export const INTENTIONS: Record<Exclude<CommanderOutcome, 'keep-orders'>, Intention> = {
  'march-to-scene': (_, { news }) =>
    news && { kind: 'scene', target: news.place, square: news.square },

  'attack-hostile-village': (state, { commander, news }) => {
    const reported = placeById(state, news?.raiders ?? null);
    if (reported?.status === 'standing') return { kind: 'attack', target: reported.id };
    const villages = standing(state, 'village');
    const risen = villages.filter((village) => village.risen);
    // With no other to blame, it is the one to which the raiders' people will have gone.
    return (
      toNearest(state, 'attack', commander.square, risen) ??
      toNearest(state, 'attack', (reported ?? commander).square, villages)
    );
  },

  'attack-nearest-people': (state, { commander }) => {
    const people = [...standing(state, 'village'), ...warParties(state)];
    const nearest = nearestTo<Body>(state, commander.square, people);
    if (!nearest) return undefined;
    return isPlace(nearest) ? { kind: 'attack', target: nearest.id } : huntOf(state, nearest);
  },

  'defend-nearest-settlement': (state, { commander, news }) => {
    const others = standing(state, 'settlement').filter((place) => place.id !== news?.place);
    return toNearest(state, 'defend', (news ?? commander).square, others);
  },

  'attack-nearest-village': (state, { commander }) =>
    toNearest(state, 'attack', commander.square, standing(state, 'village')),

  pursue: (state, { commander, news, foe }) => {
    const reported = warParties(state).filter((party) => party.home === news?.raiders);
    const quarry = forceById(state, foe) ?? nearestTo(state, commander.square, reported);
    return quarry && huntOf(state, quarry, 'pursue');
  },

  'refit-at-base': toBase('refit'),
  'return-to-base': toBase('return'),
  retire: toNearestSettlement('retire'),
  flee: toNearestSettlement('flee'),
  camp: toNearestSettlement('camp'),
  rest: () => WAIT,
};
