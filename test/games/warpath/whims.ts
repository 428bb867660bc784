import { expect } from 'vitest';
import { menOf } from '../../../src/battle';
import { copyOf, linesOf, Random, sumOf } from '../../../src/engine';
import { isPlace, menOnMap, OPTION_DEEDS, sideOf, warpath } from '../../../src/games/warpath';
import { seatView } from '../views';
import { IS_LONG } from '../whole-games';

/** `npm test` makes half as many. Set HUNT=20 to run the properties twenty times as long. */
export const runs = (whole: number) => ({
  seed: 1757,
  numRuns: (IS_LONG ? whole : Math.ceil(whole / 2)) * Number(process.env.HUNT ?? 1),
  endOnFailure: true,
});

const DEEDS = ['march', 'garrison', 'attack', 'attack', 'pursue', 'pursue', 'hold', 'return'];
const TROOPS = ['regulars', 'rangers', 'militia', 'warriors', 'warriors', 'refugees'];

/** A player who does whatever comes into his head, possible or not. */
export class Whims {
  private readonly random: Random;

  constructor(seed: string) {
    this.random = Random.fromSeed(`whims ${seed}`);
  }

  upTo = (most: number) => this.random.between(0, most);
  oneIn = (odds: number) => this.upTo(odds - 1) === 0;
  oneOf = (things) => things[this.upTo(Math.max(0, things.length - 1))];
  idOf = (pieces) => this.oneOf(pieces)?.id ?? 'nobody';

  /** Often where somebody already is, so that things collide. */
  square({ places, forces, scenario: { ground } }) {
    if (this.oneIn(2)) return this.upTo(ground.width * ground.height);
    return this.oneOf([...places, ...forces, ...forces]).square;
  }

  directive(map) {
    const deed = this.oneOf(DEEDS);
    const target = this.idOf(deed === 'pursue' ? map.forces : map.places);
    return { deed, target, square: this.square(map) };
  }

  seat({ places }, side) {
    const villages = places.filter(({ kind }) => kind === 'village');
    return { type: 'take-seat', nation: side === 'crown' ? null : this.idOf(villages), fog: true };
  }

  /** An order from the seat, made up from the map that he has. */
  order(map) {
    if (this.oneIn(12)) return { type: 'ask-ghq' };
    if (this.oneIn(8)) return this.options(map);
    const friends = [...map.forces, ...map.places].filter((body) => sideOf(body) === map.seat.side);
    const inField = friends.filter((body) => !isPlace(body));
    const to = this.oneIn(2) ? map.seat.with : this.idOf(this.oneIn(3) ? friends : inField);
    return { type: 'order', to, directive: this.directive(map), goesAlong: this.oneIn(2) };
  }

  options(map) {
    const option = (text) => ({
      text,
      weight: this.upTo(4),
      deed: this.oneOf([...Object.keys(OPTION_DEEDS), 'none', 'none']),
    });
    const list = { title: 'What now?', options: ['One', 'Two', 'Three'].map(option) };
    const [force, place] = [this.idOf(map.forces), this.idOf(map.places)];
    return { type: 'options', list, force, place, reply: { by: 'hand', roll: this.upTo(100) } };
  }

  edit(state) {
    const { places, forces } = state;
    const villages = places.filter(({ kind }) => kind === 'village');
    const body = () => this.idOf(this.oneIn(2) ? places : forces);
    const [force, place, village] = [forces, places, villages].map(this.idOf);
    const [square, strength] = [this.square(state), this.upTo(this.oneIn(3) ? 8 : 120)];
    const home = this.oneOf([null, place, village]);
    const edits = [
      { kind: 'move', force, square },
      { kind: 'move', force, square },
      { kind: 'add', troops: this.oneOf(TROOPS), strength, square, home },
      { kind: 'add', troops: 'warriors', strength, square, home: village },
      { kind: 'remove', force },
      { kind: 'split', force, strength: this.upTo(20) },
      { kind: 'merge', force, into: this.idOf(forces) },
      { kind: 'rename', force, name: this.oneOf(['The Forlorn Hope', ' ']) },
      { kind: 'strength', body: body(), strength },
      { kind: 'orders', body: body(), directive: this.directive(state) },
      { kind: 'orders', body: force, directive: this.directive(state) },
      { kind: 'message', from: body(), to: body(), place, raiders: village },
      { kind: 'rise', village, target: place },
      { kind: 'peace', village },
      { kind: 'note', text: 'Rain.' },
    ];
    return { type: 'edit', edit: this.oneOf(edits) };
  }

  /** Picks his own rows, and fights about half his fights on the table. */
  reply(question) {
    if (question.isHidden || question.kind === 'deal') return { by: 'app' };
    if (question.briefing && this.oneIn(2)) return { by: 'table', result: this.result(question) };
    const rows = question.kind === 'choice' ? question.options : question.table.rows;
    return question.isForPlayer
      ? { by: 'pick', row: 1 + this.upTo(rows.length - 1) }
      : { by: 'app' };
  }

  private result({ briefing: { sides } }) {
    const winner = this.oneOf([null, 'crown', 'nations']);
    const losses = sides.map((side) => {
      const isBeaten = winner !== null && winner !== side.side;
      const most = Math.max(0, menOf(side) - Number(!isBeaten));
      return this.oneOf([null, null, most, this.upTo(most)]);
    });
    const bodies = sides.flatMap(({ contingents }) => contingents.map(({ id }) => id));
    return { winner, losses, fallen: bodies.filter(() => this.oneIn(4)) };
  }
}

/** An edit, an order, an option list or a change of seat. */
export function meddling(state, whims) {
  if (state.seat?.fog && whims.oneIn(2)) return { type: 'fog', fog: false };
  if (whims.oneIn(6)) return whims.options(state);
  if (state.seat && whims.oneIn(5)) return whims.order(state);
  if (!whims.oneIn(12)) return whims.edit(state);
  return whims.oneOf([
    whims.seat(state, whims.oneOf(['crown', 'nations'])),
    { type: 'leave-seat' },
    { type: 'fog', fog: true },
    { type: 'to-table', isOnTable: true },
  ]);
}

export const mapOf = (state, question = null) => seatView(warpath, { state, question }).state;

/** All that the player is shown in the fog. */
export function viewOf(runner) {
  const [{ state, journal }, { question }] = [seatView(warpath, runner), runner];
  return copyOf({
    map: { ...state, scenario: null },
    question: question?.isHidden ? null : question,
    journal,
  });
}

export function expectWhole(state) {
  expect(warpath.validateState(state)).toBeUndefined();
  const bodies = [...state.places, ...state.forces];
  expect(bodies.map(({ units }) => sumOf(units, ({ strength }) => strength))).toEqual(
    bodies.map(({ strength }) => strength),
  );
  for (const [side, { mustered, arrived, fallen, scattered }] of Object.entries(state.ledger)) {
    expect(menOnMap(state, side), side).toBe(mustered + arrived - fallen - scattered);
  }
}

function expectReadable(state, journal) {
  const lines = linesOf(journal, warpath.teller(state, journal)).map(({ text }) => text);
  const leak = /\b[a-z]+-\d+\b|\bghq\b|undefined|null|NaN|\[object|a force unknown/;
  expect(lines.length).toBeGreaterThan(1);
  expect(lines.filter((line) => leak.test(line))).toEqual([]);
}

export function expectFitToKeep({ state, journal }) {
  expect(warpath.schemas.state.parse(copyOf(state))).toEqual(copyOf(state));
  expect(journal.filter((entry) => !warpath.schemas.entry.safeParse(entry).success)).toEqual([]);
  expectReadable(state, journal);
  const known = seatView(warpath, { state, journal });
  expectReadable(known.state, known.journal);
}
