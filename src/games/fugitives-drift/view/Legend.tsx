import type { ReactNode } from 'react';
import { Man } from '../../../map/skirmish/Man';
import { SceneryLegend } from '../../../map/skirmish/SceneryLegend';
import { useFlight } from './hooks';
import { AnimalModel, COAT_COLOURS, HIDES, LEADER, STEERED, ZULU } from './Models';

const { red, european, african } = COAT_COLOURS;

const SYMBOLS = [
  { name: 'A red coat', symbol: <Man colour={red} /> },
  { name: 'Any other European', symbol: <Man colour={european} /> },
  { name: 'An African trooper', symbol: <Man colour={african} /> },
  { name: 'Mounted', symbol: <Man colour={european} mount={HIDES.horse} /> },
  { name: 'Steered by you', symbol: <Man colour={european} trim={STEERED} /> },
  { name: 'Wounded', symbol: <Man colour={european} state="wounded" /> },
  { name: 'Down, or gone to ground', symbol: <Man colour={european} state="prone" /> },
  { name: 'Dead', symbol: <Man colour={european} state="dead" /> },
  { name: 'A Zulu warrior', symbol: <Man colour={ZULU} shape="shield" /> },
  { name: 'His party’s leader', symbol: <Man colour={LEADER} shape="shield" /> },
  { name: 'A loose animal', symbol: <AnimalModel species="horse" /> },
];

const NOTES = {
  donga: 'Hard ground, and cover.',
  slope: 'Hard ground.',
  marsh: 'Hard ground.',
  rocks: 'Hard ground, and cover. They block sight.',
  grass: 'Cover.',
  bush: 'Cover. Two block sight.',
  river: 'It flows down the table. Zulus stop at the bank.',
};

export function Legend(): ReactNode {
  const { scenery, climate } = useFlight().scenario.field;
  return (
    <>
      <ul className="legend columns drift-legend">
        {SYMBOLS.map(({ name, symbol }) => (
          <li key={name}>
            <span className="symbol">{symbol}</span>
            {name}
          </li>
        ))}
      </ul>
      <SceneryLegend kinds={scenery.map(({ kind }) => kind)} climate={climate} notes={NOTES} />
    </>
  );
}
