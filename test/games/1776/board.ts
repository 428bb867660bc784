import { newForce, revolution, tellChore } from '../../../src/games/1776';
import { Scripted } from '../../scripted';

/** A force, whose id is given. */
export const force = (id, role, at, units, more = {}) => ({
  ...newForce(id, role, at, units),
  ...more,
});
export const army = (at, units, more = {}) => force('army', 'army', at, units, more);
export const british = (at, units, more = {}) => force(at, 'british', at, units, more);

/** April 1776, with only these forces. */
export class Board extends Scripted {
  constructor(...forces) {
    super(revolution, { ...revolution.generate(''), forces });
    this.state.turn = 1;
  }

  get army() {
    return this.force('army');
  }

  get chores() {
    return this.events('chore').map(tellChore);
  }

  force(id) {
    return this.state.forces.find((one) => one.id === id);
  }

  step(step, ...script) {
    this.run({ step, force: 'army', round: 1 }, ...script);
    return this;
  }
}
