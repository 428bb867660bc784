import * as Tabs from '@radix-ui/react-tabs';
import { type ReactNode, useEffect, useState } from 'react';
import { type Panel, showPanel, useFocus } from '../../store/interface/focus';
import { useOpenCampaign, useSession } from '../../store/session/session';
import { ByItself } from '../../ui/tray/ByItself';
import { Chronicle } from '../../ui/chronicle/Chronicle';
import { DiceTray } from '../../ui/tray/DiceTray';
// For each game's roster and council.
import '../../controls/facts.css';
import { IconButton } from '../../controls/Icon';
import { PaceControls } from '../../ui/tray/PaceControls';
import { TrayActions } from '../../ui/tray/TrayActions';
import { useLayout } from '../browser/appearance';

const NAMES: Record<Panel, string> = {
  dice: 'Dice',
  chronicle: 'Chronicle',
  inspector: 'Inspector',
  forces: 'Forces',
};

/** The dispatch book beside the map. On a small screen it is a sheet, with the dice as one page. */
export function SidePanel(): ReactNode {
  const { isCompact, isBroad } = useLayout();
  const { screen } = useOpenCampaign();
  const { panel, selected } = useFocus();
  const asked = useSession((session) => session.asked);
  // An order or an edit asks the same question afresh, which is no reason to turn the page.
  const askedAt = asked && `${asked.question.id} ${asked.question.subject}`;
  const isLookingBack = useSession((session) => session.isLookingBack);
  const [isFolded, setFolded] = useState(false);
  const hasDicePage = isCompact && !isLookingBack;
  // An upright tablet keeps the chronicle open beside whichever page is shown.
  const isSpread = hasDicePage && isBroad && !screen.hasWideTray;
  const panels = (Object.keys(NAMES) as Panel[]).filter(
    (name) => (name !== 'dice' || hasDicePage) && (name !== 'chronicle' || !isSpread),
  );
  const shown = panels.includes(panel) ? panel : isSpread ? 'dice' : 'chronicle';

  useEffect(() => {
    if (isCompact && askedAt !== null) showPanel('dice');
  }, [isCompact, askedAt]);
  useEffect(
    () => useFocus.subscribe((now, before) => now.selected !== before.selected && setFolded(false)),
    [],
  );

  return (
    <aside className="side" aria-label="Dispatch book" data-folded={isCompact && isFolded}>
      {!isLookingBack && isCompact && <PaceControls />}
      {!isLookingBack && !isCompact && (
        <>
          <DiceTray />
          <TrayActions />
          <ByItself />
        </>
      )}
      <Tabs.Root
        className={isSpread ? 'pages spread' : 'pages'}
        value={shown}
        onValueChange={(name) => showPanel(name as Panel)}
      >
        <div className="page-tabs">
          <Tabs.List aria-label="Pages" onClick={() => setFolded(false)}>
            {panels.map((name) => (
              <Tabs.Trigger key={name} value={name}>
                {NAMES[name]}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {isCompact && (
            <IconButton
              icon={isFolded ? 'up' : 'down'}
              label={isFolded ? 'Unfold the sheet' : 'Fold the sheet away'}
              onClick={() => setFolded(!isFolded)}
            />
          )}
        </div>
        {shown !== 'dice' && <h2 className="unseen">{NAMES[shown]}</h2>}
        <Tabs.Content value="dice" className="page" tabIndex={-1}>
          <DiceTray />
          <ByItself />
        </Tabs.Content>
        <Tabs.Content value="chronicle" className="page" tabIndex={-1}>
          <Chronicle />
        </Tabs.Content>
        <Tabs.Content value="inspector" className="page padded">
          {selected === null ? (
            <p className="empty">Pick a counter or a place, on the map or under Forces.</p>
          ) : (
            <screen.Inspector id={selected} />
          )}
        </Tabs.Content>
        <Tabs.Content value="forces" className="page padded" tabIndex={-1}>
          <screen.Roster />
        </Tabs.Content>
        {isSpread && (
          <div className="page">
            <Chronicle />
          </div>
        )}
      </Tabs.Root>
      {hasDicePage && asked && (shown !== 'dice' || isFolded) && (
        <p className="waiting-for">Waiting: {asked.title}</p>
      )}
      {hasDicePage && <TrayActions />}
    </aside>
  );
}
