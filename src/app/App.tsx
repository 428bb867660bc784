import type { ReactNode } from 'react';
import { onDemand } from '../store/on-demand';
import { hasMap, useSitting, useTable } from '../store/table';
import { Announcer } from '../ui/Announcer';
import { Notices } from '../ui/Notices';
import { useLayout } from './appearance';
import { BackupDue, Banners } from './Banners';
import { Dialogs, StandaloneDialogs } from './Dialogs';
import { FailureScreen, Safeguard } from './FailureScreen';
import { Header } from './Header';
import './layout.css';
import './compact.css';
import { Maps } from './Maps';
import { SidePanel } from './SidePanel';

const TimelineBar = onDemand(async () => (await import('../ui/TimelineBar')).TimelineBar);

export function App(): ReactNode {
  const failure = useTable((table) => table.failure);
  const id = useTable(({ sitting, scene, view }) =>
    view ? `${sitting?.id} ${scene?.game.id}` : undefined,
  );
  let screen = <p className="waiting">Unrolling the map…</p>;
  if (failure) {
    screen = <FailureScreen failure={failure} />;
  } else if (id !== undefined) {
    screen = (
      <Safeguard key={id}>
        <Campaign />
      </Safeguard>
    );
  }
  return (
    <>
      {screen}
      <Safeguard key={String(failure !== null)}>
        <StandaloneDialogs />
      </Safeguard>
      <Notices />
      <Announcer />
    </>
  );
}

function Campaign(): ReactNode {
  const { isCompact, isBroad } = useLayout();
  const isLookingBack = useTable((table) => table.isLookingBack);
  const { screen } = useSitting();
  const isMapped = useTable(hasMap);
  const className = `campaign${isCompact ? ' compact' : ''}${isBroad ? ' broad' : ''}`;
  if (screen.page && !isMapped) {
    return (
      <div className={`${className} mapless`}>
        <Header />
        <Banners />
        <main className="own-page">
          <screen.page.Page />
          <BackupDue />
        </main>
        <Dialogs />
      </div>
    );
  }
  return (
    <div className={className}>
      <Header />
      <Banners />
      <main className="board" aria-label="Map">
        <Maps />
        {isLookingBack && <TimelineBar />}
        <BackupDue />
      </main>
      <SidePanel />
      <Dialogs />
    </div>
  );
}
