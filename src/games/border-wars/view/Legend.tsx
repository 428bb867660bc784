import type { ReactNode } from 'react';
import { colourOf } from '..';
import { useWorld } from './hooks';
import { ArmyCounter, TownSymbol } from './symbols';

function Stroke({ colour, dashes }: { colour: string; dashes?: string }): ReactNode {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <path
        d="M2 20h36"
        stroke={colour}
        strokeWidth="5"
        strokeLinecap="round"
        strokeDasharray={dashes}
      />
    </svg>
  );
}

export function Legend(): ReactNode {
  const state = useWorld();
  const colour = colourOf(state, state.scenario.player);
  const symbols = [
    {
      name: 'A capital',
      note: 'Under siege, it counts down to the storm.',
      symbol: <TownSymbol colour={colour} isCapital />,
    },
    {
      name: 'A town',
      note: 'In its holder’s colour. Retaken, it counts up to four.',
      symbol: <TownSymbol colour={colour} isCapital={false} />,
    },
    {
      name: 'An army',
      note: 'Yours have a yellow tag. A faded one is leaving.',
      symbol: <ArmyCounter colour={colour} men={6000} role="field" />,
    },
    {
      name: 'An invading army',
      note: 'It depends on its supply line.',
      symbol: <ArmyCounter colour={colour} men={2500} role="invading" />,
    },
    { name: 'A supply line', note: 'Retake any town on it.', symbol: <Stroke colour="#d99a12" /> },
    {
      name: 'A line that is cut',
      note: 'It breaks on the fourth move.',
      symbol: <Stroke colour="#d99a12" dashes="3 11" />,
    },
    { name: 'A march', note: 'A road a move.', symbol: <Stroke colour={colour} dashes="0.1 8" /> },
  ];
  return (
    <ul className="legend columns">
      {symbols.map(({ name, note, symbol }) => (
        <li key={name}>
          <span className="symbol">{symbol}</span>
          <span>
            {name}
            <small>{note}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
