import { copyOfState, only, retelling } from '../../../engine';
import type { WarsEntry } from '../model/events';
import type { World } from '../model/state';

// Rule book: Time and diplomacy.

/** Listed field by field, so that a new one is secret until it is put here. */
export function knownWorld(state: World): World {
  return copyOfState({
    ...only(state, ['turn', 'phase', 'result', 'scenario', 'countries', 'towns', 'armies']),
    ...only(state, ['armyList', 'relations', 'wars', 'isCouncilDue', 'isDelegated', 'tabletop']),
    plots: [],
    // Other steps, and the generator's state, would tell of secret rolls.
    queue: state.queue.slice(0, 1).filter(({ step }) => step === 'fight'),
    dice: [0, 0, 0, 0],
  });
}

export const knownJournal = retelling<WarsEntry>(() => {
  /** By attacker and victim: the rolls behind the latest plot, kept back until its warning. */
  const withheld = new Map<string, WarsEntry[]>();
  return (entry, entries) => {
    const pair = [
      entry.subject,
      entry.type === 'roll' ? entry.about : entry.type === 'warned' && entry.defender,
    ].join();
    if (entry.type === 'roll' && entry.table.startsWith('attack-')) {
      withheld.set(pair, entry.outcome === 'attack' ? [entry] : []);
    } else if (entry.type === 'roll' && entry.table === 'warning' && entry.square === null) {
      const cause = withheld.get(pair)?.filter((roll) => roll.turn === entry.turn) ?? [];
      withheld.set(pair, [...cause, entry]);
    } else {
      if (entry.type === 'warned') {
        for (const roll of withheld.get(pair) ?? []) entries.push({ ...roll, turn: entry.turn });
        withheld.delete(pair);
      }
      entries.push(entry);
    }
  };
});
