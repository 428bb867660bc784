import { counted, listed, sentence, type Table } from '../../../engine';
import { MOVES_TO_BREAK } from '../model/figures';
import type { Army, Order, War } from '../model/pieces';
import type { World } from '../model/state';
import { battleAt } from '../rules/briefing';
import { armyOf, capitalOf, invadersIn, townOf, warBy } from '../rules/lookup';
import { itineraryOf, willSally } from '../rules/marches';
import { cutOf, stormsOn } from '../rules/supply';
import { nameOf } from './names';

export function deedOf(state: World, { kind, target }: Order): string {
  const name = nameOf(state, target);
  return {
    hold: 'holds its ground',
    march: `marches to ${name}`,
    invade: `makes for ${name}`,
    reopen: `turns back to retake ${name}`,
    attack: `marches against ${name}`,
    relieve: 'goes to relieve captured towns',
    retreat: 'leaves by the fastest way',
    return: `goes back to ${name}`,
  }[kind];
}

/** Its order as it is being carried out just now. */
export function doingOf(state: World, army: Army): string {
  const { town, country, order } = army;
  const war = warBy(state, country);
  const [ahead] = itineraryOf(state, army);
  if (order.kind === 'retreat') return deedOf(state, order);
  if (war && ahead === undefined && town === capitalOf(state, war.defender).id)
    return 'keeps up the siege';
  if (war && ahead && state.turn < war.crossesOn && townOf(state, ahead).owner === war.defender)
    return `waits to cross the border, then ${deedOf(state, order)}`;
  if (
    order.kind === 'attack' &&
    armyOf(state, order.target)?.town === town &&
    town === capitalOf(state, country).id
  )
    return willSally(state, army) ? 'sallies against the besiegers' : 'keeps within the walls';
  return deedOf(state, order);
}

const CAUSES: Record<Order['cause'], string> = {
  peace: 'It has had no call to march. If the country is invaded, the tables will send it out.',
  player: 'Your own order.',
  muster: 'It was mustered for the invasion, and invaders make for the capital.',
  'home-guard': 'It is the home guard.',
  'counter-attack': 'The plan of the counter-attack.',
  'line-cut': 'A town on its supply line has been retaken.',
  'line-broken': 'Its supply line is broken.',
  beaten: 'It has been beaten too often.',
  'war-over': 'The war is over.',
  'handed-over': 'You left it to the tables.',
};

/** `table` is the one on which the order was rolled, if it was. */
export function causeOf({ cause, note, givenOn }: Order, table: Table | undefined): string {
  const row = note && table?.rows[note.row - 1];
  const roll = row
    ? ` ${table?.name}, ${note.roll === null ? 'picked' : `a roll of ${note.roll}`}: “${row.text}”.`
    : '';
  return `${CAUSES[cause]}${roll}${givenOn > 0 ? ` Given on move ${givenOn}.` : ''}`;
}

export function lineOf(state: World, army: Army): string {
  const cut = cutOf(state, army);
  const towns = `Through ${listed(army.line.map((id) => nameOf(state, id)))}.`;
  return cut
    ? `${towns} Cut at ${nameOf(state, cut.town)}: move ${cut.moves} of ${MOVES_TO_BREAK}.`
    : towns;
}

function when(moves: number): string {
  return moves <= 0 ? 'this move' : moves === 1 ? 'next move' : `in ${counted(moves, 'move')}`;
}

/** The clocks that are running in a war. */
export function situationOf(state: World, war: War): string[] {
  const { attacker, defender, crossesOn, crossedOn } = war;
  const isForPlayer = attacker === state.scenario.player;
  const wait = when(crossesOn - state.turn);
  if (crossedOn === null) {
    return [
      isForPlayer
        ? `Your armies may cross into ${nameOf(state, defender)} ${wait}.`
        : `${nameOf(state, attacker)} will cross the border ${wait}.`,
    ];
  }
  const capital = capitalOf(state, defender);
  const storm = stormsOn(state, townOf(state, capital.id));
  const odds = battleAt(state, { step: 'fight', town: capital.id, attacker, isStorm: true })
    ?.briefing.odds;
  const chance = odds === undefined ? '' : `. Its chance of falling is now ${odds}%`;
  const cutOff = invadersIn(state, war).flatMap((army) => cutOf(state, army) ?? []);
  const cuts = [...new Map(cutOff.map(({ town, moves }) => [town, moves]))].map(([town, moves]) => {
    const armies = counted(cutOff.filter((cut) => cut.town === town).length, 'army', 'armies');
    return sentence(
      `${isForPlayer ? 'your' : 'the'} line of ${armies} is cut at ${nameOf(state, town)}, and breaks ${when(MOVES_TO_BREAK - moves)}`,
    );
  });
  return [
    storm === undefined
      ? `${isForPlayer ? 'You are' : `${nameOf(state, attacker)} is`} marching on ${capital.name}.`
      : `${capital.name} will be stormed ${when(storm - state.turn)}${chance}.`,
    ...cuts,
  ];
}
