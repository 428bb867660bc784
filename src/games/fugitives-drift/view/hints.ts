import type { Hint } from '../../../contracts/screen';
import { useFocus } from '../../../store/interface/focus';
import type { Flight } from '..';

export const HINTS: Hint[] = [
  {
    id: 'drift-move',
    text: 'The river is far to the right. Drag your man within his ring, then press Move.',
    isDue: ({ asked }) => asked?.question.kind === 'choice',
  },
  {
    id: 'drift-sheet',
    text: 'Click any man to see his sheet, or to steer him too.',
    isDue: ({ asked, view }) =>
      asked !== null && (view?.state.turn ?? 0) > 2 && !useFocus.getState().selected,
  },
  {
    id: 'drift-another',
    text: 'Nobody whom you steer is still on the way. Take over another under Forces, or watch the rest.',
    isDue: ({ asked, view }) => {
      const steered = (view?.state as Flight | undefined)?.men.filter((man) => man.isSteered) ?? [];
      return asked !== null && steered.length > 0 && steered.every((man) => man.fate);
    },
  },
];
