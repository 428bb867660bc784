import { expect, it } from 'vitest';
import { Board, COLUMN_RESTS, COLUMN_RETIRES, CROWN_WINS, NATIONS_WIN } from '../board';

it.each([
  ['win', [NATIONS_WIN, COLUMN_RETIRES]],
  ['lose', [CROWN_WINS, COLUMN_RESTS]],
])(
  'the survivors of a village who %s a fight roll nothing, and make for the nearest',
  (_, script) => {
    const board = new Board();
    const survivors = board.party('L5', 'return pine', { sortie: false, campsOn: 1 });
    board.burn('oak');
    board.column('L5', `hunt ${survivors.id}`);
    board.playUntil(script[1][0], 'marches', script[0]);
    expect(survivors).toMatchObject({ hostile: false, order: { kind: 'return', target: 'pine' } });
    expect(board.state.queue.filter(({ step }) => step === 'react')).toHaveLength(1);
  },
);
