import { describe, expect, it } from 'vitest';
import { faultInBands } from '../../../src/engine/bands';
import { DEFAULT_TABLES } from '../../../src/games/warpath/tables';
import printed from '../../fixtures/printed-tables.json';

const PRINTED = { ...printed.warpath, surprise: printed.ambush.surprise };

describe('the tables', () => {
  it.each(Object.entries(PRINTED))('have the printed die and bands: %s', (id, bands) => {
    const table = DEFAULT_TABLES[id];
    expect({ die: table.die, tops: table.rows.map((row) => row.to) }).toEqual(bands);
    expect(faultInBands(table)).toBeUndefined();
  });

  it('claim to be printed only if they are', () => {
    const claimed = Object.values(DEFAULT_TABLES).filter(({ source }) => source === 'printed');
    expect(claimed.map(({ id }) => id).toSorted()).toEqual(Object.keys(PRINTED).toSorted());
  });
});
