import { expect, it } from 'vitest';
import { newGame, Random } from '../../../src/engine';
import {
  explain,
  LOCATIONS,
  milesBetween,
  minus,
  only,
  revolution,
  STORES,
  tellChore,
  TOWNS,
  unitsBy,
} from '../../../src/games/1776';
import { IS_LONG, refusalOf, seeds } from '../whole-games';
import { Tabletop } from './tabletop';

const BATTLE = ['british-attack', 'british-card', 'losses'];

/** He moves, edits and fights at random, and keeps his board by the instructions on the tray. */
class Player {
  readonly runner;
  readonly board;
  readonly random;
  /** How many of the tray's instructions he has carried out. */
  private done = 0;
  private shown;
  readonly tally = { instructions: 0, commands: 0, battleQuestions: 0 };

  constructor(seed) {
    this.runner = newGame(revolution, seed);
    this.random = Random.fromSeed(seed);
    this.board = new Tabletop(this.runner.state.forces);
  }

  below(count) {
    return this.random.between(0, count - 1);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** Runs on to the next question that is his to answer, and does what the tray says. */
  next() {
    const { runner } = this;
    while (!runner.finished && (!runner.question || runner.question.kind === 'roll')) {
      if (runner.question) runner.answer({ by: 'app' });
      else runner.advance();
    }
    const { chores } = runner.state;
    if (chores !== this.shown) [this.shown, this.done] = [chores, 0];
    for (const chore of chores.slice(this.done)) this.board.obey(tellChore(chore));
    this.tally.instructions += chores.length - this.done;
    this.done = chores.length;
    return runner.question;
  }

  command(command, onBoard) {
    if (refusalOf(() => this.runner.command(command)) !== null) return;
    this.tally.commands++;
    onBoard();
  }

  move(force, to, more = {}) {
    const { forces } = this.runner.state;
    const order = { to, isInField: false, units: minus(force.units, { F: 1 }), ...more };
    const goal = forces.find(({ id }) => id === to) ?? { at: to, isInField: order.isInField };
    const [from, end] = [{ ...force }, { role: 'british', at: goal.at, isInField: goal.isInField }];
    this.command({ type: 'move', force: force.id, isByBateau: false, ...order }, () => {
      this.board.lift(from, order.units);
      this.board.put(end, order.units);
    });
  }

  edit(force, changes) {
    const [old, wanted] = [force && { ...force }, { ...force, ...changes }];
    this.command({ ...wanted, type: 'correct', force: force?.id ?? null }, () => {
      if (old) this.board.lift(old);
      this.board.put(wanted);
    });
  }

  meddle() {
    const { forces } = this.runner.state;
    const force = this.pick(forces);
    const isInField = this.below(4) === 0;
    const anywhere = { at: this.pick(TOWNS), isInField, isEntrenched: this.below(4) === 0 };
    const deed = this.below(20);
    if (!force || deed === 0) {
      const units = { BR: this.below(12), TMd: this.below(2), S: 1, F: this.below(2) };
      return this.edit(undefined, { role: 'british', ...anywhere, units });
    }
    const old = { ...force };
    if (deed === 1)
      return this.command({ type: 'remove', force: force.id }, () => this.board.lift(old));
    if (deed < 4) return this.edit(force, anywhere);
    if (force.role !== 'british')
      return deed < 7 ? this.edit(force, { at: this.pick(LOCATIONS) }) : undefined;
    if (deed < 6) return this.edit(force, { units: { ...force.units, BR: this.below(15) } });
    const isNear = (town) => milesBetween(force.at, town) <= 200;
    const prey = forces.filter(({ role, at }) => role !== 'british' && isNear(at));
    const to =
      (deed % 2 === 0 && this.pick([...prey, undefined])?.id) || this.pick(TOWNS.filter(isNear));
    const part = unitsBy((kind) => (kind === 'F' ? 0 : this.below((force.units[kind] ?? 0) + 1)));
    return this.move(force, to, { isInField, ...(deed > 14 && { units: part }) });
  }

  answer({ kind, id, options, entries }) {
    if (kind === 'choice')
      return this.runner.answer({ by: 'pick', row: 1 + this.below(options.length) });
    if (id === 'reach') return this.runner.answer({ by: 'app' });
    const count = ({ id: entry, most, isTick }) => {
      if (isTick) return Number(this.below(4) === 0);
      // Every area that is reinforced gets troops.
      if (id === 'reinforcements') return this.below(2) + Number(entry.endsWith('-CA'));
      return this.below(Math.min(most, 3) + 1);
    };
    const counts = Object.fromEntries(entries.map((entry) => [entry.id, count(entry)]));
    if (id === 'losses') this.fight(counts);
    return this.runner.answer({ by: 'tally', counts });
  }

  /** He takes the losses off himself. Leaving a town puts him in the field near it, without his fort and ships. */
  fight(counts) {
    const where = this.battlefield();
    for (const side of ['british', 'american'])
      this.board.take(
        side,
        where,
        unitsBy((kind) => counts[`${side}-${kind}`] ?? 0),
      );
    if (counts.retreat && where.startsWith('at ')) this.leave(where);
  }

  leave(where) {
    const { board } = this;
    if (!board.hasTroops('british', where)) return;
    const all = board.at('british', where);
    const moving = minus(all, only(all, ['F', 'BF', 'TR']));
    board.take('british', where, moving);
    board.add('british', where.replace('at', 'near'), moving);
  }

  battlefield() {
    const { title, why } = explain(this.runner.state, this.runner.question);
    return /(?:attack|Battle) ((?:at|near) [^,?]+)/.exec(`${title} ${why}`)![1]!;
  }

  expectTrueBoard() {
    const { state, question } = this.runner;
    const { board } = this;
    expect(board.stacks).toEqual(new Tabletop(state.forces).stacks);
    const towns = Object.keys(board.stacks).flatMap(
      (key) => /^british (at .+)/.exec(key)?.[1] ?? [],
    );
    const unclaimed = towns.filter(
      (where) =>
        board.hasTroops('american', where) &&
        !board.hasTroops('british', where) &&
        Object.keys(only(board.at('british', where), [...STORES, 'F'])).length > 0,
    );
    expect(unclaimed, 'an empty British fort or stores under Americans').toEqual([]);
    if (!BATTLE.includes(question?.id)) return;
    const where = this.battlefield();
    const present = ['british', 'american'].filter((side) => board.hasTroops(side, where));
    expect(present, `a battle ${where}`).toHaveLength(2);
    this.tally.battleQuestions++;
  }
}

it('can be played right through on a board that is kept by its instructions alone', () => {
  const tally = { instructions: 0, commands: 0, battleQuestions: 0 };
  const wars = seeds(3, 150);
  for (const seed of wars) {
    const player = new Player(seed);
    try {
      for (let question = player.next(); question; question = player.next()) {
        player.expectTrueBoard();
        if (player.below(10) < (question.id === 'british-move' ? 7 : 1)) player.meddle();
        else player.answer(question);
      }
      player.expectTrueBoard();
    } catch (cause) {
      throw new Error(`Seed ${seed}, month ${player.runner.state.turn}`, { cause });
    }
    for (const key of Object.keys(tally)) tally[key] += player.tally[key];
  }
  if (IS_LONG) console.log(tally);
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(20 * wars.length);
}, 900_000);

it('asks for no battle at a fort whose army has marched on', () => {
  const player = new Player('3');
  const { state } = player.runner;
  const at = (place) => state.forces.find((force) => force.at === place);
  while (player.next().id !== 'british-move') player.runner.answer({ by: 'app' });
  player.edit(at('new-england-15'), { at: 'new-england-5' });
  player.move(at('new-york'), 'hartford');
  while (player.next() && state.turn < 3) {
    player.expectTrueBoard();
    player.runner.answer({ by: 'app' });
  }
  expect(player.tally.battleQuestions).toBeGreaterThan(0);
});
