import { warpath } from '../../../src/games/warpath';
import { seatView } from '../views';
import { at, Board } from './board';
import { besiege } from './scenes';

/** The test frontier with a player in it. Councils are answered for him, and noted. */
export class SeatedBoard extends Board {
  stops: string[] = [];
  sleeps = false;

  /** Takes the area commander's seat at Fort Anne, or a village's, with no news waiting. */
  sit(nation: string | null = null, fog = true) {
    this.runner.command({ type: 'take-seat', nation, fog });
    this.state.seat.hasNews = false;
    return this;
  }

  /** An order such as "march K4", "attack oak" or "hold". */
  command(to, words, goesAlong = false) {
    const [deed, target = null] = words.split(' ');
    const aim = deed === 'march' ? { target: null, square: at(target) } : { target };
    this.runner.command({ type: 'order', to, directive: { deed, ...aim }, goesAlong });
  }

  edit(kind, details) {
    this.runner.command({ type: 'edit', edit: { kind, ...details } });
  }

  /** His own map. */
  get map() {
    return seatView(warpath, this.runner).state;
  }

  believed(id) {
    return [...this.map.places, ...this.map.forces].find((piece) => piece.id === id);
  }

  seen(type) {
    return seatView(warpath, this.runner).journal.filter((entry) => entry.type === type);
  }

  /** Answers the open fight from the tabletop. */
  result(winner, losses = [null, null], fallen = []) {
    this.runner.answer({ by: 'table', result: { winner, losses, fallen } });
  }

  protected answer(script) {
    const { question } = this.runner;
    if (question.kind !== 'choice') return super.answer(script);
    this.stops.push(`${question.id} ${this.state.turn}`);
    this.runner.answer({ by: 'pick', row: this.sleeps ? 2 : 1 });
  }
}

/** A column from the west is about to catch a party from the east. */
export function skirmish(where = 'J4', { party = {}, column = {} } = {}) {
  const board = new SeatedBoard();
  const warriors = board.party(where, 'raid dale', { cameFrom: at(where) + 1, ...party });
  const troops = board.column(where, `hunt ${warriors.id}`, { cameFrom: at(where) - 1, ...column });
  // The party stays to be caught.
  warriors.campsOn = 1;
  return { board, party: warriors, column: troops };
}

/** Oak's party is about to storm the mill, and the fight is waiting. */
export function assaulted() {
  const board = new SeatedBoard();
  besiege(board, 'mill');
  board.state.turn = board.place('mill').siege.assaultOn;
  board.playUntil('fight', 'assaults');
  return board;
}

/** A column has walked into Pine's ambush. With a throw for surprise, the fight is waiting. */
export function ambushed(...surprise) {
  const board = new SeatedBoard();
  const column = board.column('L7', 'march M7');
  board.playUntil(
    surprise.length > 0 ? 'fight' : 'surprise',
    'marches',
    ['territory', 100],
    ...surprise,
  );
  return { board, column, party: board.state.forces.at(-1) };
}
