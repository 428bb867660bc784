import { DropdownMenu } from 'radix-ui';
import { pick } from '../files/pick';
import type { ReactNode } from 'react';
import { openDialog } from '../store/dialogs';
import { exportNow, exportScenario } from '../store/exports';
import { importFiles } from '../store/imports';
import { notify } from '../store/notices';
import { takeFreshDice } from '../store/pace';
import { abandonSkirmish } from '../store/skirmish';
import { hasTimeline, isInChild, mayPlay, useSitting, useTable } from '../store/table';
import { openTimeline } from '../store/timeline';

function changeDice(): void {
  takeFreshDice();
  notify({ text: 'Fresh dice: the rolls from here on will be new ones.', tone: 'good' });
}

/** It opens at once, since it is fetched by a press of its button. */
export function MainMenu({ button }: { button: ReactNode }): ReactNode {
  const isPlayable = useTable(mayPlay);
  const isLookingBack = useTable((table) => table.isLookingBack);
  const { game, screen } = useSitting();
  const hasPast = useTable(hasTimeline);
  const isChild = useTable(isInChild);
  const item = (label: string, onSelect: () => void, isEnabled = true): ReactNode => (
    <DropdownMenu.Item key={label} onSelect={onSelect} disabled={!isEnabled}>
      {label}
    </DropdownMenu.Item>
  );
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild>{button}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <nav aria-label="Menu">
          <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
            {item('New campaign or game…', () => openDialog('new'))}
            {item('Library', () => openDialog('library'))}
            {item('Settings…', () => openDialog('settings'))}
            <DropdownMenu.Separator />
            {screen.tools.map(
              ({ id, label, isReadOnly }) =>
                label &&
                item(label, () => openDialog(`tool ${id}`), isPlayable || isReadOnly === true),
            )}
            <DropdownMenu.Separator />
            {isChild && item('Give up the skirmish, and use dice', abandonSkirmish, isPlayable)}
            {item('Export the campaign', exportNow)}
            {item('Export its scenario', exportScenario)}
            {item('Import a file…', () => pick('many', importFiles))}
            <DropdownMenu.Separator />
            {hasPast && item('Timeline', openTimeline)}
            {game.forecasting && item('Forecast…', () => openDialog('forecast'), !isLookingBack)}
            {item('Take fresh dice', changeDice, isPlayable)}
            <DropdownMenu.Separator />
            {item('Rule book', () => openDialog('rules'))}
            {item('Legend', () => openDialog('legend'))}
            {item('Keys', () => openDialog('keys'))}
          </DropdownMenu.Content>
        </nav>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
