import { Fragment, type ReactNode, useState } from 'react';
import * as Tabs from '@radix-ui/react-tabs';
import { copyOf } from '../../../../engine';
import { useSession } from '../../../../store/session/session';
import { PencilledResult, Printout } from '../../../../ui/tabletop/Printout';
import { FightDialog, type OpenFight } from '../../../../ui/tabletop/TabletopDesk';
import { type Battle, battleOf, type Campaign, engagementOf, keptOf } from '../..';
import { keptKit } from '../collection/kept';
import { send, useCampaign } from '../shared/hooks';
import { TheField, TheForces } from './Briefing';
import { BriefingTools } from './BriefingTools';
import type { Keep } from './desk';
import { OpponentCard } from './OpponentCard';
import { OpponentPage } from './OpponentPage';
import { usePlanPicture } from './Plan';
import { ResultPage } from './ResultPage';
import '../../../../ui/tabletop/briefing.css';
import '../../../../ui/tabletop/forms.css';
import './tabletop.css';

const PAGES = ['Briefing', 'Opponent', 'Result'];

export function TabletopDialog(): ReactNode {
  return <FightDialog>{(fight) => <Desk {...fight} />}</FightDialog>;
}

function Desk({ briefing, square }: OpenFight): ReactNode {
  const { state, names } = useCampaign();
  const [usualKit] = useState(keptKit);
  const kept = keptOf(state, square, usualKit);
  const battle = battleOf(
    engagementOf(names, briefing, square, state.tabletop.ratio),
    kept.kit,
    kept.variant,
  );
  const [page, setPage] = useState(kept.form ? 'Result' : kept.opponent ? 'Opponent' : 'Briefing');
  const keep: Keep = (changes) => {
    // A field that is left may have saved since this was drawn.
    const now = useSession.getState().view?.state as Campaign;
    return send({
      type: 'on-table',
      onTable: copyOf({ ...keptOf(now, square, usualKit), ...changes }),
    });
  };
  const desk = { battle, kept, keep };
  const picture = usePlanPicture(battle.table);
  return (
    <Tabs.Root value={page} onValueChange={setPage} className="table-desk">
      <div className="page-tabs">
        <Tabs.List aria-label="The fight">
          {PAGES.map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </div>
      <Tabs.Content value="Briefing" className="stack" tabIndex={-1}>
        <BriefingTools {...desk} />
        <article className="briefing">
          <TheField battle={battle} picture={picture} />
          <TheForces battle={battle} />
        </article>
        <div className="buttons">
          <button type="button" className="primary" onClick={() => setPage('Opponent')}>
            Have the app play the enemy
          </button>
          <button type="button" onClick={() => setPage('Result')}>
            Go to the result
          </button>
        </div>
      </Tabs.Content>
      <Tabs.Content value="Opponent" className="opponent" tabIndex={-1}>
        <OpponentPage {...desk} picture={picture} onEnd={() => setPage('Result')} />
      </Tabs.Content>
      <Tabs.Content value="Result" tabIndex={-1}>
        <ResultPage {...desk} briefing={briefing} />
      </Tabs.Content>
      <Printout
        pages={page === 'Opponent' ? [<OpponentCard key="card" />] : printedPages(battle, picture)}
      />
    </Tabs.Root>
  );
}

function printedPages(battle: Battle, picture: string | undefined): ReactNode[] {
  const armies = battle.fight.hosts.map((host) => ({
    ...host,
    leaders: host.wings.map(({ leader }) => leader),
  }));
  return [
    <article key="field" className="briefing">
      <TheField battle={battle} picture={picture} />
    </article>,
    <Fragment key="forces">
      <article className="briefing">
        <TheForces battle={battle} isPrinted />
      </article>
      <PencilledResult armies={armies} />
    </Fragment>,
  ];
}
