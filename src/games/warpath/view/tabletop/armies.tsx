import type { Briefing, Contingent, Factor } from '../../../../battle';
import { capitalised, sentence } from '../../../../engine';
import type { Square } from '../../../../terrain';
import type { Army, Unit } from '../../../../ui/tabletop/briefing-sheet';
import { type Body, bodyById, deedOf, isDrunk, isPlace, type Names, termOf } from '../..';
import { PieceSymbol } from '../shared/PieceSymbol';
import { bearingOf } from './bearing';

function notesOn(
  names: Names,
  body: Body,
  factors: Factor[],
  square: Square,
  isAttacking: boolean,
): string[] {
  const { state } = names;
  if (isPlace(body)) {
    const aim = `aim: to hold the ${names.labels[body.kind]}`;
    if (body.kind !== 'settlement') return [aim];
    const isUnprepared = factors.some(({ reason }) => reason === 'militia');
    return [aim, isUnprepared ? 'caught unprepared' : 'forewarned'];
  }
  const { order, cameFrom } = body;
  const isSecret = order.cause.reason === 'unknown' && order.kind === 'wait';
  const notes = [
    isAttacking ? 'aim: to drive the enemy from the field' : 'aim: to hold, and go on its way',
    isSecret ? 'its orders are not known' : `under orders, it ${deedOf(names, order, body.id)}`,
  ];
  if (cameFrom !== null && cameFrom !== square) {
    notes.push(`came from the ${bearingOf(state.scenario.ground, square, cameFrom)}`);
  }
  return isDrunk(state, body) ? [...notes, 'the men are drunk'] : notes;
}

function unitOf(
  names: Names,
  id: string,
  contingents: Contingent[],
  square: Square,
  isAttacking: boolean,
): Unit {
  const { state } = names;
  const body = bodyById(state, id);
  const name = capitalised(names.ofBody(id));
  const piece = body && isPlace(body) ? { ...body, siege: null, alertedOn: null } : body;
  const own = contingents.filter((contingent) => contingent.id === id);
  const factors = own.flatMap((contingent) => contingent.factors);
  return {
    id,
    name,
    symbol: piece && <PieceSymbol state={state} piece={piece} />,
    commander: body?.commander ?? `${name}’s leader`,
    notes: (body ? notesOn(names, body, factors, square, isAttacking) : []).map(sentence).join(' '),
    troops: own.map(({ troops, men }) => ({ troops: termOf(state, troops), men })),
  };
}

/** Who is in the fight. The numbers are the fight's own; all else is as the player knows it. */
export function armiesOf(names: Names, { sides, attacker }: Briefing, square: Square): Army[] {
  return sides.map(({ side, contingents }) => ({
    side,
    name: termOf(names.state, side),
    units: [...new Set(contingents.map(({ id }) => id))].map((id) =>
      unitOf(names, id, contingents, square, side === attacker),
    ),
  }));
}
