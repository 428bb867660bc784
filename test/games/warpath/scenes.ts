import { at, Board } from './board';

/** Lays a siege as if it had begun today, with no alarm raised. */
export function besiege(board: Board, id: string, days = 2) {
  const place = board.place(id);
  const since = board.state.turn;
  place.siege = { raiders: 'oak', since, assaultOn: since + days, forewarned: false };
  return board.party('A1', `besiege ${id}`, { square: place.square });
}

/** A column that came from the west has caught a party that came from the east. */
export function brawl(where = 'J4', { ground = {}, column = {}, party = {} } = {}) {
  const board = new Board(ground);
  const warriors = board.party(where, 'raid dale', { cameFrom: at(where) + 1, ...party });
  const { kind = 'regulars', ...marks } = column;
  const troops = board.put(kind, where, `hunt ${warriors.id}`, {
    cameFrom: at(where) - 1,
    ...marks,
  });
  return { board, party: warriors, column: troops };
}
