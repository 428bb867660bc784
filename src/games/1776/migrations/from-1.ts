import { type Migration, withOurRow } from '../../../engine';

export const fromVersion1: Migration = {
  holds: {
    scenario: { tables: 'tables' },
    tables: { raid: 'table' },
    entry: { replaced: 'table' },
  },
  convert: { table: (table) => (table.id === 'raid' ? withOurRow(table, 'supply') : table) },
};
