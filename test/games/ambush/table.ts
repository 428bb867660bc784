import { expect } from 'vitest';
import { ambush } from '../../../src/games/ambush';
import { Scripted } from '../../scripted';

export const piece = (id, x, y = 24, radius = 1) => ({
  id,
  kind: id.split('-')[0],
  spine: [{ x, y }],
  radius,
});

export const times = (count, thrown) => Array.from({ length: count }, () => thrown);

/** A bare table with these pieces on it, and a man at each of these places, ready to move. */
export class Table extends Scripted {
  constructor(scenery = [], places = [[10, 24]], changes = {}) {
    const usual = ambush.generate('scripted', `rangers=${places.length}`);
    super(ambush, {
      ...usual,
      field: { ...usual.field, scenery },
      objective: { name: 'the village', at: { x: 64, y: 24 }, radius: 5 },
      ...changes,
    });
    this.state.turn = 1;
    places.forEach(([x, y], index) => {
      Object.assign(this.state.men[index], { at: { x, y }, left: 6 });
    });
  }

  get down() {
    return this.state.men.filter((man) => man.isDown).map((man) => man.id);
  }

  withGroup(x, figures, more = {}) {
    const at = { x, y: 24 };
    const id = `guard-${this.state.groups.length + 1}`;
    const group = { id, at, figures, found: figures, hasCannon: false, isShaken: false, ...more };
    this.state.groups.push(group);
    this.state.hidden.found += figures;
    return this;
  }

  /** Stops play for orders, and gives those on offer. */
  offered() {
    this.state.queue = [{ step: 'orders' }];
    this.runner.advance();
    return this.runner.question.options.map(({ id }) => id);
  }

  /** Lets the app play up to the next question, which must be this one. */
  expectAsked(id) {
    while (!this.runner.question && !this.runner.finished) this.runner.advance();
    expect(this.runner.question?.id).toBe(id);
    return this.runner.question;
  }
}

/** A file of men, the first of them nearest the east. */
export const file = (men, x = 10) => Array.from({ length: men }, (_, at) => [x - at / 10, 24]);
