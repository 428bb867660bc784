import { type Migration, type Old, withOurRow } from '../../../engine';

const READINESS_WAS = 'For the defenders, as the border is first crossed.';
const READINESS_IS = 'For the defenders, as you first cross their border.';

function convertTable(table: Old): Old {
  if (table.id === 'diplomacy') return withOurRow(table, 'worse');
  if (table.id !== 'readiness') return table;
  const when = table.when === READINESS_WAS ? READINESS_IS : table.when;
  return { ...withOurRow(table, 'unprepared'), when };
}

export const fromVersion1: Migration = {
  holds: {
    scenario: { tables: 'tables' },
    tables: { diplomacy: 'table', readiness: 'table' },
    entry: { replaced: 'table' },
  },
  convert: { table: convertTable },
};
