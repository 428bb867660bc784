import { type ReactNode } from 'react';
import { nameOfDie } from '../../../../engine';
import { TableRows } from '../../../../ui/dice/TableRows';
import {
  PLAN_NOTES,
  TABLETOP_TABLES,
  tabletopTable,
  type TabletopTables,
  unitChapters,
} from '../..';
import { useCampaign } from '../shared/hooks';

/** The opponent's tables, for playing with no screen. */
export function OpponentCard(): ReactNode {
  const { scenario } = useCampaign().state;
  const ids = (Object.keys(TABLETOP_TABLES) as (keyof TabletopTables)[]).filter(
    (id) => id !== 'wounded',
  );
  return (
    <article className="opponent-card">
      <h3>The opponent beside your table</h3>
      {unitChapters(scenario)
        .at(-1)
        ?.rules.map(([, rule]) => (
          <p key={rule}>{rule}</p>
        ))}
      <div>
        {ids
          .map((id) => tabletopTable(scenario, id))
          .map((table) => (
            <section key={table.id}>
              <h4>
                {table.name}, {nameOfDie(table.die)}
              </h4>
              <TableRows table={table} />
            </section>
          ))}
      </div>
      {PLAN_NOTES.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </article>
  );
}
