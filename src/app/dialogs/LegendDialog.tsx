import type { ReactNode } from 'react';
import { hasMap, useOpenCampaign, useSession } from '../../store/session/session';
import { Icon, type IconName } from '../../controls/Icon';
import { Modal } from '../../controls/Modal';
import './settings.css';

/** A finger cannot hover over a button to learn its name. */
const BUTTONS: [IconName, string][] = [
  ['undo', 'Undo the last answer'],
  ['redo', 'Redo it'],
  ['frame', 'Show the whole map'],
  ['follow', 'Follow the action, as the map does until you drag it'],
  ['ruler', 'Measure, in games with figures'],
  ['key', 'This legend'],
];

export function LegendDialog(): ReactNode {
  const { screen } = useOpenCampaign();
  const isMapped = useSession(hasMap);
  return (
    <Modal title="Legend" size="wide">
      <screen.Legend />
      {isMapped && (
        <ul className="legend columns button-legend" aria-label="Buttons">
          {BUTTONS.map(([icon, use]) => (
            <li key={icon}>
              <Icon name={icon} />
              {use}
            </li>
          ))}
        </ul>
      )}
    </Modal>
  );
}
