import { sumOf } from '../../../engine';
import { clamp, stepsBetween } from '../../../terrain';
import type { EntryOf } from '../model/events';
import type { Place, Side } from '../model/pieces';
import type { Campaign } from '../model/state';
import { commandFigures, hasCommandRules } from '../rules/frontier/command-rules';
import { placesOf, standing } from '../rules/frontier/lookup';
import { menOnMap } from '../rules/frontier/men';
import { keyOf, outcomesOf } from './matters';

// Rule book: Winter quarters. The treaties, strengths and aims with which the next season opens.

export type Outcomes = ReturnType<typeof outcomesOf>;

const SHARES: Record<string, number> = { none: 0, few: 0.75, full: 1, more: 1.25 };
/** Of the settlements and of the villages. */
export const LEAST_STANDING = 2 / 3;
const MOST_TREATIES = 1 / 3;
/** By how much of its first strength one side must fall behind the other for the aims to change. */
const LONG_LEAD = 0.2;

export function treatiesOf(state: Campaign, outcomes: Outcomes): EntryOf<'wintered'>['treaties'] {
  const villages = placesOf(state, 'village');
  const parties = villages
    .filter(({ id }) => outcomes.has(keyOf('treaty', id)))
    .toSorted((a, b) => (a.mood?.grievance ?? 0) - (b.mood?.grievance ?? 0))
    .map(({ id }) => id);
  const kept = parties
    .filter((id) => outcomes.get(keyOf('treaty', id)) === 'kept')
    .slice(
      0,
      clamp(standing(state, 'village').length - 3, 0, Math.floor(villages.length * MOST_TREATIES)),
    );
  return { kept, broken: parties.filter((id) => !kept.includes(id)) };
}

/** Each place's share of its first strength. Nought for a ruin. */
export function sharesOf(
  state: Campaign,
  outcomes: Outcomes,
  keepsTerms: (settlement: Place) => boolean,
): Map<Place, number> {
  const shares = new Map(
    state.places.map((place) => {
      const table =
        place.status !== 'standing'
          ? 'rebuilding'
          : place.kind === 'fort'
            ? 'replacements'
            : 'harvest';
      return [
        place,
        keepsTerms(place) ? 0 : (SHARES[outcomes.get(keyOf(table, place.id)) ?? 'full'] ?? 1),
      ];
    }),
  );
  const { ground, entry } = state.scenario;
  for (const kind of ['settlement', 'village', 'fort'] as const) {
    const all = placesOf(state, kind);
    const ruins = all.filter((place) => shares.get(place) === 0);
    const lacking =
      (kind === 'fort' ? 1 : Math.ceil(all.length * LEAST_STANDING)) - (all.length - ruins.length);
    // The safest are settled again first.
    const risk = (place: Place): number =>
      keepsTerms(place)
        ? Infinity
        : stepsBetween(ground, entry, place.square) * (kind === 'village' ? -1 : 1);
    const rebuilt = [
      ...ruins.toSorted((a, b) => risk(a) - risk(b)).slice(0, Math.max(0, lacking)),
      ...ruins.filter(({ id }) => id === state.seat?.nation),
    ];
    for (const place of rebuilt) shares.set(place, SHARES['few'] ?? 1);
  }
  return shares;
}

export function aimsOf(state: Campaign): NonNullable<Campaign['spring']>['aims'] {
  const { figures, places, forces } = state.scenario;
  const share = (side: Side): number =>
    menOnMap(state, side) /
    Math.max(
      1,
      sumOf([...places, ...forces], (body) =>
        (body.kind === 'village') === (side === 'nations') ? body.strength : 0,
      ),
    );
  const lead = share('crown') - share('nations');
  const handicap = Math.abs(lead) >= LONG_LEAD ? Math.sign(lead) : 0;
  const [settlements, tribes] = [
    standing(state, 'settlement').length,
    standing(state, 'village').filter(({ atPeace, capital }) => !atPeace && !capital).length,
  ];
  const usualTribes = hasCommandRules(state)
    ? commandFigures(state).tribesToSettle
    : Math.ceil(standing(state, 'village').length * figures.tribesToBeat);
  return {
    settlements: clamp(
      Math.floor(settlements * figures.settlementsToLose) + 1 - handicap,
      1,
      Math.max(1, settlements),
    ),
    // Peace can come in days, so a weak Crown needs no fewer under the command rules.
    tribes: Math.max(
      1,
      hasCommandRules(state)
        ? Math.min(tribes, usualTribes + Math.max(0, handicap))
        : Math.min(tribes - 1, usualTribes + handicap),
    ),
  };
}
