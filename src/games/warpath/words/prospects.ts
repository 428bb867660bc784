import { an, capitalised, counted, listed, only } from '../../../engine';
import type { Square } from '../../../terrain';
import { MOST_MOOD } from '../model/command-rules';
import type { Directive } from '../model/directive';
import type { Body, Place } from '../model/pieces';
import type { Seat } from '../model/seat';
import { reworded } from '../model/wording';
import { hindranceKnown } from '../rules/command/faults';
import { chanceFor, type Outlook, outlookFor, reachedOn } from '../rules/command/outlook';
import { chanceOfOutcomes } from '../rules/command/parley';
import { isAlly, isAtHand, isMarching } from '../rules/command/reach';
import { allyModifiers } from '../rules/command/receiving';
import { seenOn } from '../rules/fog/belief';
import { commandFigures, commandTables, isShaken } from '../rules/frontier/command-rules';
import { isColumn, isPlace, placeById, placesOf } from '../rules/frontier/lookup';
import { isAtWar } from '../rules/frontier/tribes';
import { chanceInTime, threatsIn } from '../rules/plans/crown/staff';
import { outrageAt } from '../rules/rising/moods';
import { nextConvoyOn } from '../rules/supply/convoys';
import { isFedAt } from '../rules/supply/food';
import { when } from './calendar';
import { Names } from './names';
import { directiveIn } from './orders';

/** One line of what an order should come to, as far as the seat knows. */
export interface Prospect {
  name: string;
  text: string;
  isWarning?: boolean;
}

export function titleOfOrder(names: Names, body: Body, directive: Directive): string {
  const { deed } = directive;
  if (deed === 'council') return `an envoy to ${names.ofPeople(body.id)}`;
  if (deed === 'belt') return `the ${names.labels.belt} to ${names.ofPeople(body.id)}`;
  if (deed === 'carry-on') return `instructions for ${names.ofBody(body.id)}`;
  if (deed === 'peace') return 'make your own peace';
  const place = placeById(names.state, directive.target ?? null);
  if (deed === 'garrison' && place?.siege) return `${names.ofBody(body.id)}: relieve ${place.name}`;
  return `${names.ofBody(body.id)}: ${directiveIn(names, only(directive, ['deed', 'target', 'square']))}`;
}

function delivery({ state, labels }: Names, seat: Seat, body: Body): Prospect {
  const age = state.turn - (seenOn(body) ?? state.turn);
  const moved =
    !isPlace(body) && age > 0 && body.order.kind !== 'wait'
      ? ', or later if it has marched on'
      : '';
  const text = isAtHand(state, seat, body)
    ? 'At once: it is with you.'
    : `Should be there ${when(state.turn, reachedOn(state, body.square))}${moved}.`;
  return { name: capitalised(labels[seat.side === 'crown' ? 'courier' : 'runner']), text };
}

function foodOf({ food }: Outlook, isFed: boolean): Prospect[] {
  if (food === undefined) return [];
  if (food < 0)
    return [
      {
        name: 'Food',
        text: `Runs out ${counted(-food, 'day')} before it arrives.`,
        isWarning: true,
      },
    ];
  const text = `${capitalised(counted(food, 'day'))} left on arriving${isFed ? ', and it is fed there' : ', and none to be had there'}.`;
  return [{ name: 'Food', text, isWarning: food <= 1 && !isFed }];
}

function burningOf(names: Names, village: Place): Prospect {
  const { state, labels } = names;
  const setOff = placesOf(state, 'village').filter(
    (other) =>
      other !== village &&
      !other.outOfWar &&
      (other.mood?.grievance ?? 0) + outrageAt(state, village, other) >= MOST_MOOD,
  );
  const anger = isAtWar(village)
    ? `Every ${labels.tribe}’s grievance rises by 1 or 2`
    : `They are not at war. Every ${labels.tribe}’s grievance rises by 2 or 4`;
  const spread =
    setOff.length > 0 ? `, past bearing for ${listed(setOff.map(({ name }) => name))}` : '';
  return {
    name: 'If it burns',
    text: `${anger}${spread}. Its people fight on.`,
    isWarning: spread !== '' || !isAtWar(village),
  };
}

function reliefOf(names: Names, square: Square, day: number): Prospect[] {
  const threat = threatsIn(names.state).find(({ place }) => place.square === square);
  if (!threat) return [];
  const chance = Math.round(100 * chanceInTime(threat, day));
  return [
    {
      name: 'In time',
      text: `${chance} in 100 to come before the assault.`,
      isWarning: chance < 50,
    },
  ];
}

function marchOf(names: Names, seat: Seat, body: Body, directive: Directive): Prospect[] {
  const { state } = names;
  const outlook = outlookFor(state, body, directive);
  const { force, route, arrivesOn, trespasses } = outlook;
  const goal = route.at(-1) ?? body.square;
  const chance = chanceFor(state, outlook, directive);
  const target = placeById(state, directive.target);
  const hindrance = hindranceKnown(state, body, directive);
  const but = hindrance !== undefined && {
    name: 'But',
    text: `${reworded(state.scenario, hindrance)} So you last heard.`,
    isWarning: true,
  };
  // For those at hand it is certain, and is the reason that the order is refused.
  if (but && isAtHand(state, seat, body)) return [];
  if (but && force.strength === 0) return [but];
  const men = `${force.strength} ${force.duty ? 'scouts' : names.troops(force)}`;
  const prospects: (Prospect | false | undefined)[] = [
    but,
    {
      name: 'Arrives',
      text: `${capitalised(when(state.turn, arrivesOn))}: ${men}, by ${counted(route.length - 1, names.labels.square, names.labels.many.square)}.`,
    },
    ...(seat.side === 'crown' && isColumn(force) ? reliefOf(names, goal, arrivesOn) : []),
    chance !== undefined && {
      name: 'Odds',
      text: `${chance} in 100, as far as you know.`,
      isWarning: chance < 40,
    },
    ...foodOf(outlook, isFedAt(state, goal)),
    isColumn(force) && {
      name: 'Crosses',
      text:
        trespasses.length === 0
          ? 'Nobody’s land.'
          : `The land of ${listed(trespasses.map(({ name }) => name))}, unasked: a grievance, and perhaps an ambush.`,
      isWarning: trespasses.length > 0,
    },
    directive.deed === 'attack' && target?.kind === 'village' && burningOf(names, target),
    directive.deed === 'escort' &&
      target && {
        name: 'Convoy',
        text: `Enters the map on the evening of day ${nextConvoyOn(state, target)}.`,
      },
    isShaken(state, force) && {
      name: 'Shaken',
      text: `It attacks nobody until after day ${force.shakenUntil}.`,
      isWarning: true,
    },
  ];
  return prospects.filter((prospect) => !!prospect);
}

function effectOf({ state, labels }: Names, body: Body, { deed }: Directive): string | undefined {
  if (deed === 'peace')
    return `Your ${labels.warriors} come home, and your war is over. You may then lead another ${labels.nation}, or end the campaign.`;
  if (deed !== 'evacuate') return undefined;
  return body.kind === 'village'
    ? `For ${counted(commandFigures(state).hidingDays, 'day')} troops will find nobody to fight, and no party can set out. Weariness +1.`
    : `It counts as half ${an(labels.settlement)} lost, and against you in the verdict. Raiders get no ${labels.powder} there, and the nearest ${labels.tribe}’s grievance falls by 1.`;
}

export function prospectsOf(names: Names, body: Body, directive: Directive): Prospect[] {
  const { state } = names;
  const { seat } = state;
  if (!seat) return [];
  const effect = effectOf(names, body, directive);
  const tribe = isAlly(state, seat, body)
    ? placeById(state, isPlace(body) ? body.id : body.home)
    : undefined;
  const modifiers = tribe && allyModifiers(state, placeById(state, seat.nation), tribe);
  return [
    ...(directive.deed === 'peace' ? [] : [delivery(names, seat, body)]),
    ...(modifiers
      ? [
          {
            name: 'Will they?',
            text: `${chanceOfOutcomes({ table: commandTables(state).ally, modifiers }, 'agrees')} in 100 that they agree.`,
          },
        ]
      : []),
    ...(isMarching(directive) ? marchOf(names, seat, body, directive) : []),
    ...(effect === undefined ? [] : [{ name: 'Effect', text: effect }]),
  ];
}
