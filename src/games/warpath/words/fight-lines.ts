import { an, listed, sentence } from '../../../engine';
import type { EntryOf } from '../model/events';
import type { Side } from '../model/pieces';
import { placeById } from '../rules/frontier/lookup';
import { otherSide } from '../rules/frontier/sides';
import type { Names } from './names';

function openingOf(names: Names, fight: EntryOf<'fight'>): string {
  const place = placeById(names.state, fight.place);
  const inField = (side: 'crown' | 'nations'): string[] =>
    fight[side].bodies.filter((id) => id !== fight.place);
  const all = (ids: string[]): string => listed(ids.map((id) => names.ofBody(id)));
  const does = (ids: string[], one: string, many: string): string =>
    `${listed(ids.map((id) => names.of(id)))} ${ids.length === 1 ? one : many}`;

  if (place) {
    const [assailants, holders] =
      place.kind === 'village'
        ? [inField('crown'), inField('nations')]
        : [inField('nations'), inField('crown')];
    const help = holders.length > 0 ? `, with ${all(holders)} there to defend it` : '';
    return `${does(assailants, 'assaults', 'assault')} ${place.name}${help}`;
  }
  const attackers = inField(fight.attacker);
  const attack = fight.ambusher
    ? does(attackers, 'ambushes', 'ambush')
    : does(attackers, 'falls on', 'fall on');
  return `${attack} ${all(inField(otherSide(fight.attacker)))} ${names.where(fight.square)}`;
}

/** What only a fight on the player's table has to tell. */
function storyOf({ labels }: Names, fight: EntryOf<'fight'>): string[] {
  const { onTable = {}, crown, nations } = fight;
  if (!fight.onTable && !fight.isOnScreen) return [];
  const units = [...(nations.units ?? []), ...(crown.units ?? [])];
  const bled = units.filter(({ lost }) => lost > 0).map(({ name, lost }) => `${name}, ${lost}`);
  const honoured = units.filter(({ isHonoured }) => isHonoured).map(({ name }) => name);
  const taken = onTable.taken?.map((what) =>
    what === 'guns' ? `${an(labels.cannon)}` : `the ${labels.wagons}`,
  );
  return [
    fight.onTable ? 'It was fought on the table.' : 'It was played out on screen.',
    bled.length > 0 && `Lost: ${bled.join('; ')}.`,
    honoured.length > 0 && `Distinguished: ${honoured.join('; ')}.`,
    taken !== undefined && `Taken: ${listed(taken)}.`,
    onTable.account !== undefined && `“${onTable.account}”`,
  ].filter((line) => line !== false);
}

export function tellFight(names: Names, fight: EntryOf<'fight'>): string {
  return [tellCourse(names, fight), ...storyOf(names, fight)].join(' ');
}

export type Character =
  | 'plain'
  | 'brush'
  | 'hard'
  | 'upset'
  | 'foregone'
  | 'disaster'
  | 'runs'
  | 'overrun';

/** What kind of fight it was, by its odds and its losses. */
export function characterOf(fight: EntryOf<'fight'>, winner: Side): Character {
  const [won, lost] = [fight[winner], fight[otherSide(winner)]];
  const chance = winner === 'nations' ? fight.odds : 100 - fight.odds;
  if (fight.course === 'runs' || fight.course === 'overrun') return fight.course;
  if (lost.losses >= 0.45 * lost.men && lost.losses >= 10) return 'disaster';
  if (chance <= 33) return 'upset';
  if (won.losses + lost.losses <= 7) return 'brush';
  const isBloody =
    fight.course === 'hard' || won.losses >= 0.2 * won.men || won.losses + lost.losses >= 30;
  if (isBloody && 3 * won.losses >= lost.losses) return 'hard';
  return chance >= 80 ? 'foregone' : 'plain';
}

function tellCourse(names: Names, fight: EntryOf<'fight'>): string {
  const surprises = {
    'one-volley': `The ambushers get in ${an(names.labels.volley)}. `,
    'two-volleys': `The ambushers get in two ${names.labels.many.volley}. `,
    'seen-first': 'The ambush is seen in time. ',
  };
  const surprise = fight.surprise && fight.course !== 'runs' ? surprises[fight.surprise] : '';
  if (fight.winner === null) {
    const lost = (side: 'crown' | 'nations'): string =>
      `${fight[side].losses} out of ${fight[side].men} for ${names.labels[side]}`;
    return `${sentence(openingOf(names, fight))} ${surprise}The fight is drawn, with the loss of ${lost('nations')} and ${lost('crown')}.`;
  }
  const winners = fight[fight.winner];
  const losers = fight[otherSide(fight.winner)];
  const [victors, beaten] = [names.labels[fight.winner], `${losers.losses} out of ${losers.men}`];
  const cost = `${winners.losses} out of ${winners.men}`;
  const losing = names.labels[otherSide(fight.winner)];
  const courses: Record<Character, string[]> = {
    plain: [
      `The day goes to ${victors}, with the loss of ${cost}; the beaten lose ${beaten}.`,
      `It ends in victory for ${victors}, at a cost of ${cost}. The losers leave ${beaten}.`,
      `The field is left to ${victors}, less ${cost}; the other side loses ${beaten}.`,
      `The fight is won by ${victors}, whose loss is ${cost}; the enemy’s is ${beaten}.`,
    ],
    brush: [
      `After a brush the field is left to ${victors}, with the loss of ${cost}; the beaten lose ${beaten}.`,
      `It is soon over, and goes to ${victors}, for ${cost}. The losers leave ${beaten}.`,
    ],
    hard: [
      `A hard fight goes to ${victors}, with the loss of ${cost}; the beaten lose ${beaten}.`,
      `It is dearly won by ${victors}, at ${cost}. The losers leave ${beaten}.`,
    ],
    upset: [
      `Against the odds it goes to ${victors}, with the loss of ${cost}; the beaten lose ${beaten}.`,
      `It is an unlikely victory for ${victors}, at a cost of ${cost}. The losers leave ${beaten}.`,
    ],
    foregone: [
      `Numbers tell for ${victors}, with the loss of ${cost}; the beaten lose ${beaten}.`,
      `There can be only one end, and it costs ${victors} ${cost}. The losers leave ${beaten}.`,
      `It is no contest for ${victors}, whose loss is ${cost}; the other side’s is ${beaten}.`,
    ],
    disaster: [
      `It is a disaster for ${losing}, with ${beaten} lost; the victors lose ${cost}.`,
      `It is a massacre: ${beaten} are lost to ${losing}, and ${cost} to the victors.`,
    ],
    runs: [`The odds are hopeless, and ${losers.men} men run before ${victors}.`],
    overrun: [
      `The odds are hopeless, and the weaker side is overrun by ${victors}, with ${beaten} lost.`,
    ],
  };
  const ways = courses[characterOf(fight, fight.winner)];
  return `${sentence(openingOf(names, fight))} ${surprise}${ways[(fight.turn + (fight.square ?? 0)) % ways.length]}`;
}

export function tellEncounter(names: Names, entry: EntryOf<'encounter'>): string {
  const { subject, enemy, noticed, came, square } = entry;
  const [troops, party, where] = [names.of(subject), names.of(enemy), names.where(square)];
  if (noticed.length === 0) return sentence(`${troops} and ${party} pass unseen ${where}`);
  if (noticed.length === 2) return sentence(`${troops} and ${party} sight each other ${where}`);
  const [seer, seen] = noticed[0] === subject ? [subject, enemy] : [enemy, subject];
  const sighting = `${names.of(seer)} sights ${names.ofBody(seen)} ${where}`;
  return sentence(came === 'nothing' ? `${sighting}, takes cover and waits in vain` : sighting);
}
