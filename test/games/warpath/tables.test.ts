import { describe, expect, it } from 'vitest';
import { faultInBands, Playthrough } from '../../../src/engine';
import { DEFAULT_TABLES, warpath } from '../../../src/games/warpath';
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

  it('cease to be printed when a scenario changes their bands, but not their words', () => {
    const scenario = structuredClone(warpath.generate('3'));
    const { courier, territory, ghq } = scenario.tables;
    [courier.rows[0].to, courier.rows[1].from] = [20, 21];
    territory.rows[0].outcome = 'ambush';
    ghq.rows[0].text = 'Not a man';
    const { tables } = Playthrough.begin(warpath, '3', scenario).state.scenario;
    expect([tables.courier, tables.territory, tables.ghq].map(({ source }) => source)).toEqual([
      'ours',
      'ours',
      'printed',
    ]);
  });
});
