import { usualRuleSet } from '../../../engine';
import { type Force, newForce } from '../model/pieces';
import { type Scenario, USUAL } from '../model/scenario';
import type { Units } from '../model/units';

const SET_UP: [role: Force['role'], at: string, units: Units, isEntrenched?: boolean][] = [
  ['british', 'quebec', { BR: 1, TM: 3, S: 1, A: 1, F: 1, B: 3 }],
  ['british', 'boston', { BR: 18, TM: 1, M: 1, A: 1, BF: 1, TR: 1 }, true],
  ['british', 'new-york', { BR: 7, S: 2, A: 1, BF: 1, TR: 1 }],
  ['british', 'fort-stanwix', { TM: 1, TMd: 1, I: 3, F: 1 }],
  ['british', 'norfolk', { TM: 1, TMd: 2 }, true],
  ['british', 'ninety-six', { TM: 3, TMd: 2, F: 1 }],
  ['army', 'montreal', { CA: 1, RM: 4, M: 1, F: 1 }],
  ['army', 'new-england-15', { CA: 17, RM: 5, RMd: 1, S: 1, A: 1 }],
  ['garrison', 'norwich', { CA: 5, S: 1, F: 1 }],
  ['army', 'ticonderoga', { CA: 3, RM: 2, M: 1, A: 1, F: 1 }],
  ['army', 'south-central-5', { CA: 3, RM: 1, RMd: 1, S: 1 }],
  ['army', 'charleston', { CA: 2, RM: 4, M: 1, A: 1, F: 1 }],
];

export function april1776(): Scenario {
  const forces = SET_UP.map(([role, at, units, isEntrenched = false], index) => ({
    ...newForce(`force-${index + 1}`, role, at, { ...units }),
    isEntrenched,
  }));
  return { title: '1776: the American opponent', forces, ...usualRuleSet(USUAL) };
}
