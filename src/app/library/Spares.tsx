import { type ReactNode, useEffect } from 'react';
import type { Spare } from '../../files';
import {
  downloadSpare,
  eraseSpare,
  putToUse,
  refreshSpares,
  useSpares,
} from '../../store/backup/spares';
import { ActionButton, ConfirmButton } from './ActionButton';
import { WHEN } from './BackupPanel';

const WHY: Record<Spare['why'], string> = {
  damaged: 'Damaged',
  newer: 'From a newer Warpath',
  displaced: 'Replaced by another',
  restored: 'From a backup',
};

export function Spares(): ReactNode {
  const { spares } = useSpares();
  useEffect(refreshSpares, []);
  if (spares.length === 0) return null;
  return (
    <section className="sidelined">
      <h3>Spare copies</h3>
      <ul aria-label="Spare copies">
        {spares.map((spare) => (
          <li key={spare.slot}>
            <span>
              {spare.name}{' '}
              <small>
                {WHY[spare.why]}, {WHEN.format(spare.at)}
              </small>
            </span>
            <ActionButton
              label="Use"
              failure="It was not put to use."
              work={async () => putToUse(spare)}
            />
            <ActionButton
              label="Download"
              failure="It was not downloaded."
              work={() => downloadSpare(spare)}
            />
            <ConfirmButton
              label="Erase"
              failure="It was not erased."
              work={() => eraseSpare(spare)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
