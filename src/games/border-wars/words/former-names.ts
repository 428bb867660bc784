import { retelling } from '../../../engine';
import type { WarsEntry } from '../model/events';
import type { World } from '../model/state';

const renamingsIn = retelling<WarsEntry>(() => (entry, renamings) => {
  if (entry.type === 'renamed') renamings.push(entry);
});

/** The world, with its countries and armies called what they were called at an entry. */
export function namedAsAt(state: World, journal: readonly WarsEntry[], entry: WarsEntry): World {
  const isAnyRenamed = renamingsIn(journal, journal.length).told > 0;
  const place = isAnyRenamed ? journal.lastIndexOf(entry) : -1;
  if (place < 0) return state;
  const { journal: renamings, told } = renamingsIn(journal, place);
  const since = renamings.slice(told).filter((later) => later.type === 'renamed');
  const asItWas = <Named extends { id: string; name: string }>(named: Named): Named => {
    const next = since.find(({ subject }) => subject === named.id);
    return next ? { ...named, name: next.was } : named;
  };
  return {
    ...state,
    countries: state.countries.map(asItWas),
    armyList: state.armyList.map(asItWas),
  };
}
