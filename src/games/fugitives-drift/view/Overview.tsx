import type { ReactNode } from 'react';
import { WholeMap } from '../../../map/tiles/WholeMap';
import { useBackdrop } from '../../../map/viewport/CampaignMap';
import { paperBox } from '../../../terrain';
import { isOnTable } from '..';
import { useFlight } from './hooks';

/** The whole flight at a glance, since the table is far longer than the view. */
export function Overview(): ReactNode {
  const { men, parties } = useFlight();
  const backdrop = useBackdrop();
  const { left, top, right, bottom } = paperBox(backdrop.grid);
  const zulus = parties.flatMap(({ warriors }) => warriors.filter(isOnTable));
  return (
    <figure className="overview">
      <WholeMap backdrop={backdrop} label="The whole trail, from the camp to the river" />
      <svg
        viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
        aria-hidden="true"
        stroke="#fff"
        strokeWidth="0.4"
      >
        {zulus.map(({ id, at }) => (
          <circle key={id} cx={at.x} cy={at.y} r="1.3" fill="#2a1d10" />
        ))}
        {men.map(({ id, at, fate }) => (
          <circle
            key={id}
            cx={at.x}
            cy={at.y}
            r="1.6"
            fill={fate && fate.is !== 'across' ? '#8d8478' : '#b3271f'}
          />
        ))}
        {men
          .filter(({ isSteered, fate }) => isSteered && !fate)
          .map(({ id, at }) => (
            <circle
              key={id}
              cx={at.x}
              cy={at.y}
              r="2.6"
              fill="#f2b632"
              stroke="#2a1d10"
              strokeWidth="0.7"
            />
          ))}
      </svg>
    </figure>
  );
}
