import type { ReactNode } from 'react';
import { capitalised } from '../../../engine';
import { select } from '../../../store/interface/focus';
import { type Force, forceName, squareOf, unitsInWords, whereIs } from '..';
import { ForcePicture } from './layout';

export function ForceList({ forces }: { forces: Force[] }): ReactNode {
  return (
    <div className="roster">
      {forces.map((force) => (
        <button key={force.id} type="button" onClick={() => select(force.id, squareOf(force.at))}>
          <span className="symbol">
            <ForcePicture force={force} />
          </span>
          <span>
            {capitalised(forceName(force))}
            {force.role === 'army' && `, ${whereIs(force)}`}
            <small>{unitsInWords(force.units)}</small>
          </span>
        </button>
      ))}
    </div>
  );
}
