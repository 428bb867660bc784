import { create } from 'zustand';

/** Something that is in memory and not yet in storage, other than the campaign on the table. */
export interface Debt {
  /** A later debt with the same key replaces it. */
  key: unknown;
  /** As the player is told of it: "a map’s picture". */
  what: string;
  write: () => unknown;
  /** Why it last failed, if it has been tried. */
  error?: unknown;
}

/** The header does not say Saved while there are any. */
export const useArrears = create<{ debts: Debt[] }>(() => ({ debts: [] }));

const debtsBut = (key: unknown): Debt[] =>
  useArrears.getState().debts.filter((debt) => debt.key !== key);

const isOwed = (debt: Debt): boolean => useArrears.getState().debts.includes(debt);

export function owe(debt: Debt): void {
  useArrears.setState({ debts: [...debtsBut(debt.key), debt] });
}

export function forgive(key: unknown): void {
  useArrears.setState({ debts: debtsBut(key) });
}

/** Writes now, or failing that with every later save until it works. Says whether it worked now. */
export async function writeOrOwe(debt: Debt): Promise<boolean> {
  const owed = useArrears.getState().debts.find(({ key }) => key === debt.key);
  try {
    await debt.write();
    // Unless a later write has failed meanwhile.
    if (owed && isOwed(owed)) forgive(debt.key);
    return true;
  } catch (error) {
    owe({ ...debt, error });
    return false;
  }
}

/** Stops at a failure, so that play is not slowed. That debt goes last, and so blocks no other. */
export async function payArrears(): Promise<void> {
  for (const debt of useArrears.getState().debts) {
    if (isOwed(debt) && !(await writeOrOwe(debt))) return;
  }
}
