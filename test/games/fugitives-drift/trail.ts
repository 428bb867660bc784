import { ABILITY_IDS, fugitivesDrift, muster, setLoose } from '../../../src/games/fugitives-drift';
import { Scripted, type Throw } from '../../scripted';

export const untyped = (value) => value;

export const piece = (kind, x, y, radius = 1) => ({ id: kind, kind, spine: [{ x, y }], radius });

/** From x = 175 to 185. */
const RIVER = {
  ...piece('river', 0, 0, 5),
  spine: [
    { x: 180, y: -5 },
    { x: 180, y: 80 },
  ],
};

export const HORSE = {
  species: 'horse',
  isLame: false,
  isBlackEagle: false,
  isSpent: false,
  facing: 'east',
};
export const RIDING = { mount: HORSE, isMounted: true };

/** An empty table, with every man far from its middle, on foot, unhurt, and 50 at everything. */
export class Trail extends Scripted {
  /** Every question that has been answered. */
  readonly asked = untyped([]);

  constructor(...scenery) {
    const scenario = structuredClone(fugitivesDrift.generate('scripted', 'steer=none'));
    scenario.field.scenery = [RIVER, ...scenery];
    super(fugitivesDrift, scenario);
    Object.assign(this.state, { turn: 5, parties: [], animals: [] });
    for (const man of this.state.men) {
      const sheet = Object.fromEntries(ABILITY_IDS.map((id) => [id, id === 'threshold' ? 4 : 50]));
      Object.assign(man, { at: { x: 1, y: 1 }, mount: null, isMounted: false, wounds: [], sheet });
    }
    const answer = this.runner.answer.bind(this.runner);
    this.runner.answer = (reply) => {
      this.asked.push(this.runner.question);
      return answer(reply);
    };
  }

  /** Stands a man in the middle, or where he is told. */
  man(id = 'hayes', given = {}) {
    const { sheet = {}, ...changes } = untyped(given);
    const man = this.state.men.find((other) => other.id === id);
    Object.assign(man.sheet, sheet);
    return Object.assign(man, { at: { x: 100, y: 36 } }, structuredClone(changes));
  }

  party(strength = 1, at = { x: 101, y: 36 }, changes = {}) {
    const party = muster(this.state, 'rear', at, strength);
    for (const warrior of party.warriors) Object.assign(warrior, { grade: 'average' }, changes);
    return party;
  }

  warrior(x = 101, y = 36, changes = {}) {
    return this.party(1, { x, y }, changes).warriors[0];
  }

  animal(species = 'horse', at = { x: 101, y: 36 }, isLame = false) {
    setLoose(this.state, untyped({ ...HORSE, species, isLame }), at);
    return this.state.animals.at(-1);
  }

  step(step, man, ...script: Throw[]) {
    this.run({ step, man: man.id }, ...script);
  }

  /** The named parts and modifiers of the last such question. */
  partsOf(id) {
    const { parts = [], modifiers } = this.asked.findLast((question) => question.id === id);
    return Object.fromEntries([...parts, ...modifiers].map(({ name, value }) => [name, value]));
  }

  dieOf(id) {
    return this.asked.findLast((question) => question.id === id).table.die;
  }
}

export function planOf(action = 'none', x = 105, y = 36) {
  return { plan: { allowance: 6, to: { x, y }, action, isOrdered: true } };
}

/** Each row twice: once with its lowest score first, and once with its highest. */
export function atBothEdges(rows) {
  return [...rows].flatMap(([from, to, ...rest]) =>
    [...new Set([from, to])].map((roll) => [roll, ...rest]),
  );
}
