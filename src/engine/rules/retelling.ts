import { memoize } from '../util/memoize';

interface Retold<Told> {
  journal: Told[];
  told: number;
}

/** Takes in one true entry, and adds to `known` whatever the player then learns. */
type Listener<Told> = (entry: Told, known: Told[]) => void;

interface Progress<Told> {
  listen: Listener<Told>;
  known: Told[];
  /** For each length of the true journal, the length of the known one. */
  lengths: number[];
}

/**
 * Gives a journal as the player knows it. That is the same array for as long as the true journal
 * only grows, which is how the screen finds what is new.
 */
export function retelling<Told>(
  newListener: () => Listener<Told>,
): (journal: readonly Told[], told: number) => Retold<Told> {
  const progressIn = memoize<readonly Told[], Progress<Told>>(() => ({
    listen: newListener(),
    known: [],
    lengths: [0],
  }));
  return (journal, told) => {
    const { listen, known, lengths } = progressIn(journal);
    for (const entry of journal.slice(lengths.length - 1)) {
      listen(entry, known);
      lengths.push(known.length);
    }
    return { journal: known, told: lengths[told] ?? known.length };
  };
}
