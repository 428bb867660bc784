import { neighboursOf, type Square } from '../../../terrain/ground';
import type { Force, Message, Side } from '../pieces';
import type { Campaign, Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { asKnownTo } from './belief';
import {
  enemyOf,
  forcesAt,
  isColumn,
  nearestTo,
  placeById,
  sideOf,
  standing,
  standingPlaceAt,
} from './lookup';
import { fallBackInto } from './marches';
import { noteMeeting } from './meetings';
import { breakUp, evacuate, seekSafety } from './muster';
import { baseOf, because, giveOrder, setOrder, WAIT, waitingOrder } from './orders';
import { gaitOf, routesFor } from './pace';
import { reviewOrders } from './review';
import { largest } from './seniority';
import { combatants } from './strengths';
import { isOnOwnLand } from './tribes';
import { oweDeal } from './uprising';

// Rule book: Fights.

/** After the losses: a place falls, the beaten give ground, and each field force will react. */
export function clearField(umpire: Umpire, square: Square, winner: Side | null): void {
  const { state } = umpire;
  const place = standingPlaceAt(state, square);
  const parties = forcesAt(state, square, 'nations');
  const inField = [...parties, ...forcesAt(state, square, 'crown')];
  const news: Message = {
    kind: 'rout',
    square,
    place: place?.id ?? null,
    raiders: largest(parties)?.home ?? place?.id ?? '',
    day: state.turn,
  };

  if (place) {
    place.foughtOn = place.alertedOn = state.turn;
    place.siege = null;
    if (place.kind === 'settlement') oweDeal(state);
  }
  const homeless =
    place && enemyOf(sideOf(place)) === winner ? evacuate(umpire, place, 'burned') : [];
  const survivors = [...inField, ...homeless].filter((force) => holdsTogether(umpire, force));
  markFought(state, square);
  if (winner === null) for (const force of survivors) drawOff(umpire, force, news);
  else partWinnersAndLosers(umpire, survivors, homeless, winner, news);
  reviewOrders(umpire);
  for (const force of survivors) if (force.square !== square) fallBackInto(umpire, force, square);
}

function partWinnersAndLosers(
  umpire: Umpire,
  survivors: Force[],
  homeless: Force[],
  winner: Side,
  news: Message,
): void {
  const { state } = umpire;
  const foe = largest(forcesAt(state, news.square, enemyOf(winner)))?.id ?? null;
  for (const force of survivors) {
    const won = sideOf(force) === winner;
    const isBeatenAtHome = !won && force.kind === 'warriors' && isOnOwnLand(state, force);
    if (!won) giveGround(umpire, force);
    if (homeless.includes(force)) seekSafety(umpire, force, because(state, 'burned'));
    else if (isBeatenAtHome) fallBackToVillage(umpire, force);
    else if (rollsReaction(force, won))
      queueReaction(umpire, force, { won, news, foe: won ? foe : null });
  }
}

/** After a draw both sides fall back, except that a place is not left. Troops have no table for it, and keep their orders. */
function drawOff(umpire: Umpire, force: Force, news: Message): void {
  const place = placeById(umpire.state, news.place);
  if (!place || sideOf(place) !== sideOf(force)) giveGround(umpire, force);
  if (force.kind === 'warriors' && rollsReaction(force, true))
    queueReaction(umpire, force, { won: false, isDrawn: true, news, foe: null });
}

function queueReaction(
  umpire: Umpire,
  force: Force,
  fight: Omit<TaskOf<'react'>, 'step' | 'force'>,
): void {
  setOrder(force, waitingOrder(umpire.state, 'fight'));
  umpire.next({ step: 'react', force: force.id, ...fight });
}

function holdsTogether(umpire: Umpire, force: Force): boolean {
  if (force.strength >= umpire.state.scenario.figures.leastForce) return true;
  breakUp(umpire, force);
  return false;
}

function markFought(state: Campaign, square: Square): void {
  const parties = forcesAt(state, square, 'nations');
  const troops = forcesAt(state, square, 'crown');
  for (const force of [...parties, ...troops]) {
    force.foughtOn = state.turn;
    force.progress = 0;
  }
  for (const column of troops) {
    for (const party of parties) noteMeeting(state, column, party, true);
  }
}

/**
 * Guests who have held their hosts' village were its garrison. Refugees, and the survivors of a
 * burned village, only want to get on.
 */
function rollsReaction(force: Force, isUnbeaten: boolean): boolean {
  if (force.kind !== 'warriors') return isColumn(force);
  const { kind } = force.order;
  if (!force.sortie && (kind === 'return' || kind === 'fall-back')) return false;
  return !(isUnbeaten && kind === 'guest');
}

function fallBackToVillage(umpire: Umpire, party: Force): void {
  const { state } = umpire;
  const village = nearestTo(state, party.square, standing(asKnownTo(state, party), 'village'));
  const aim = village ? { kind: 'fall-back' as const, target: village.id } : WAIT;
  giveOrder(umpire, party, aim, because(state, 'own-land'));
}

/** The way it came if that is free of the enemy, else toward its base. */
function wayBack(state: Campaign, force: Force): Square | undefined {
  const { square: from, cameFrom } = force;
  const routes = routesFor(state, gaitOf(force));
  const isOpen = (square: Square): boolean =>
    routes.stepCost(from, square) < Infinity &&
    combatants(state, square, enemyOf(sideOf(force))).length === 0;
  const around = neighboursOf(state.scenario.ground, from);
  if (cameFrom !== null && around.includes(cameFrom) && isOpen(cameFrom)) return cameFrom;
  const open = around.filter(isOpen).map((square) => ({ square }));
  return nearestTo(state, baseOf(state, force)?.square ?? from, open)?.square;
}

function giveGround(umpire: Umpire, force: Force): void {
  const from = force.square;
  const square = wayBack(umpire.state, force);
  force.drunkUntil = null;
  if (square === undefined) return;
  force.square = square;
  force.cameFrom = null;
  umpire.record({ type: 'moved', subject: force.id, square, from });
}
