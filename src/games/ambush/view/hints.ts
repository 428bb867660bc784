import type { Hint } from '../../../contracts/screen';

export const HINTS: Hint[] = [
  {
    id: 'ambush-orders',
    text: 'Bring half your men to the gold ring in the east by nightfall. Any cover may hide an ambush, and is tested as it comes into musket range.',
    isDue: ({ asked }) => asked?.question.id === 'orders',
  },
  {
    id: 'ambush-test',
    text: 'Nobody is there until the die says so. Roll with the red button or Space, or type your own throw.',
    isDue: ({ asked }) => asked?.question.id.endsWith('-cover') === true,
  },
];
