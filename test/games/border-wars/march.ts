import { expect } from 'vitest';
import { borderWars } from '../../../src/games/border-wars';
import { Scripted, type Throw } from '../../scripted';

const ROADS =
  'home-mid mid-gate gate-post post-inner inner-seat home-side side-gate seat-far far-keep';
const OWNERS = {
  home: 'us',
  mid: 'us',
  side: 'us',
  gate: 'us',
  post: 'them',
  inner: 'them',
  seat: 'them',
  far: 'third',
  keep: 'third',
};

/** By plan. */
const GENERATED = {};

/**
 * The player is "us", with 10,000 men, as has "them". Capitals are in brackets.
 *
 *     [home] - mid  - gate | post - inner - [seat] | far - [keep]
 *            \ side /
 */
export class March extends Scripted {
  constructor(plan = '') {
    const usual = (GENERATED[plan] ??= borderWars.generate(
      'scripted',
      `start=peace&countries=4&${plan}`,
    ));
    const continent = {
      ...usual.continent,
      countries: ['us', 'them', 'third'].map((id) => ({
        id,
        name: id,
        adjective: id,
        colour: '#000000',
      })),
      towns: Object.entries(OWNERS).map(([id, country], square) => ({
        id,
        name: id,
        square,
        country,
        isCapital: ['home', 'seat', 'keep'].includes(id),
        land: [],
      })),
      roads: ROADS.split(' ').map((road) => ({ ends: road.split('-'), squares: [] })),
    };
    super(borderWars, structuredClone({ ...usual, continent, player: 'us' }));
    for (const id of ['army-1', 'army-2']) this.order({ type: 'strength', id, men: 10_000 });
    this.state.isCouncilDue = false;
  }

  order(command) {
    this.state.queue = [{ step: 'move' }];
    this.runner.command(command);
  }

  /** The chronicle's sentences for one type of entry. */
  told(type) {
    const teller = this.game.teller(this.state, this.runner.journal);
    return this.events(type).map((entry) => teller.tell(entry));
  }

  town(id) {
    return this.state.towns.find((town) => town.id === id);
  }

  army(id) {
    return this.state.armies.find((army) => army.id === id);
  }

  armies(country) {
    return this.state.armies.filter((army) => army.country === country);
  }

  /** "them" decides on war this move, with this roll for the warning. */
  plot(warning) {
    this.run({ step: 'plot', attacker: 'them', defender: 'us', isDeclared: false }, [
      'warning',
      warning,
    ]);
  }

  /** A whole move. His council is passed; the script answers every other question, in order. */
  move(...script: Throw[]) {
    const { runner, state } = this;
    state.queue = [{ step: 'move' }];
    do {
      runner.advance();
      while (runner.question) {
        const { id } = runner.question;
        const [wanted, roll] = id === 'council' ? [id] : (script.shift() ?? []);
        expect(id, `on move ${state.turn}`).toBe(wanted);
        runner.answer(roll === undefined ? { by: 'app' } : { by: 'hand', roll });
      }
    } while (!runner.finished && state.queue[0].step !== 'move');
    expect(script, 'never thrown').toEqual([]);
  }

  moves(count) {
    for (let done = 0; done < count; done++) this.move();
  }
}

export const WINS: Throw = ['fight', 1];
export const LOSES: Throw = ['fight', 100];

/** "them" has just crossed without warning, and taken the gate. */
export function invaded(size = 7) {
  const game = new March();
  game.plot(5);
  game.moves(3);
  game.move(['army-size', size], WINS);
  return game;
}

/** He has declared on "them", and crosses on the next move. */
export function invading() {
  const game = new March();
  game.order({ type: 'declare', on: 'them', byTable: false });
  game.order({ type: 'order', army: 'army-1', target: 'seat' });
  game.moves(2);
  return game;
}
