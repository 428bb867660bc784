import { TOWNS } from '../../../src/games/1776';

/** Any move or correction, of which many are refused. */
export function whim(state, random) {
  const below = (count) => random.between(0, count - 1);
  const pick = (list) => list[below(list.length)];
  const { id, units, role } = pick(state.forces) ?? {};
  const where = { isInField: below(4) === 0, isByBateau: false, isEntrenched: false };
  const more = { ...units, [role === 'british' ? 'BR' : 'CA']: below(20) };
  return below(3) > 0
    ? {
        type: 'move',
        force: id,
        to: pick([pick(TOWNS), pick(state.forces)?.id]),
        ...where,
        units: { ...units, F: 0 },
      }
    : {
        type: 'correct',
        force: pick([id, null]),
        role,
        at: pick(TOWNS),
        ...where,
        units: more,
      };
}

export function reply(question, random) {
  const below = (count) => random.between(0, count - 1);
  const { kind, options, entries } = question;
  if (kind === 'choice') return { by: 'pick', row: 1 + below(options.length) };
  return kind === 'tally'
    ? {
        by: 'tally',
        counts: Object.fromEntries(
          entries.map(({ id, most }) => [id, below(Math.min(most, 2) + 1)]),
        ),
      }
    : { by: 'app' };
}
