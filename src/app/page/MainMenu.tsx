import * as DropdownMenu from '@radix-ui/react-dropdown-menu';
import type { ReactNode } from 'react';
import type { Tool } from '../../contracts/screen';
import { pick } from '../../files';
import { DEFAULT_GAME } from '../../registry/games';
import { importFiles } from '../../store/imports';
import { notify } from '../../store/interface/notices';
import { exportNow, exportScenario } from '../../store/library/exports';
import { openDialog } from '../../store/play/dialogs';
import { abandonSkirmish } from '../../store/play/fights';
import { takeFreshDice } from '../../store/play/pace';
import { openTimeline } from '../../store/play/timeline';
import {
  hasTimeline,
  isInChild,
  mayPlay,
  useOpenCampaign,
  useSession,
  useView,
} from '../../store/session/session';

function changeDice(): void {
  takeFreshDice();
  notify({ text: 'Fresh dice: the rolls from here on will be new ones.', tone: 'good' });
}

/** It opens at once, since it is fetched by a press of its button. */
export function MainMenu({ button }: { button: ReactNode }): ReactNode {
  const isPlayable = useSession(mayPlay);
  const isLookingBack = useSession((session) => session.isLookingBack);
  const { game, screen } = useOpenCampaign();
  const hasPast = useSession(hasTimeline);
  const isChild = useSession(isInChild);
  const hasPlayed = useSession(({ canUndo, canRedo }) => canUndo || canRedo);
  const { state } = useView();
  const item = (label: string, onSelect: () => void, applies = true): ReactNode =>
    applies && (
      <DropdownMenu.Item key={label} onSelect={onSelect}>
        {label}
      </DropdownMenu.Item>
    );
  const tools = (heading?: Tool['group']): ReactNode[] =>
    screen.tools
      .filter(({ group }) => group === heading)
      .map(
        (tool) =>
          tool.label &&
          item(
            tool.label,
            () => openDialog(`tool ${tool.id}`),
            (isPlayable || tool.isReadOnly === true) && tool.isOffered?.(state) !== false,
          ),
      );
  const groups: Record<string, ReactNode[]> = {
    Play: [
      item('New campaign or game…', () => openDialog('new')),
      ...tools(),
      item('Give up the skirmish, and use dice', abandonSkirmish, isChild && isPlayable),
      item(
        'Forecast…',
        () => openDialog('forecast'),
        game.forecasting !== undefined && !isLookingBack,
      ),
      item('Take fresh dice', changeDice, isPlayable && hasPlayed),
    ],
    'Your figures': [
      item('Your collection…', () => openDialog('collection'), game.id === DEFAULT_GAME),
      ...tools('Your figures'),
    ],
    'Look back': [item('Timeline', openTimeline, hasPast), ...tools('Look back')],
    'Make it yours': [...tools('Make it yours'), item('Settings…', () => openDialog('settings'))],
    Keep: [
      item('Library', () => openDialog('library')),
      item('Export the campaign', exportNow),
      item('Export its scenario', exportScenario),
      item('Import a file…', () => pick('many', importFiles)),
    ],
    Help: [
      item('Rule book', () => openDialog('rules')),
      item('Legend', () => openDialog('legend')),
      item('Keys', () => openDialog('keys')),
    ],
  };
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild>{button}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <nav aria-label="Menu">
          <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
            {Object.entries(groups).map(
              ([heading, items]) =>
                items.some(Boolean) && (
                  <DropdownMenu.Group key={heading} aria-label={heading}>
                    <DropdownMenu.Label className="menu-heading" aria-hidden="true">
                      {heading}
                    </DropdownMenu.Label>
                    {items}
                  </DropdownMenu.Group>
                ),
            )}
          </DropdownMenu.Content>
        </nav>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
