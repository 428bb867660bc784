import type { Chapter } from './chapter';
import type { Codex } from './codex';
import type { RuleSet } from './rule-set';
import type { Table } from './tables';

/** A chapter with its tables looked up, as they are now played. */
export interface Page {
  title: string;
  rules: Chapter['rules'];
  /** The tables that its rules call for. */
  tables: Table[];
  /** Those that stand in for them, as for a rash commander, or else the player's own. */
  further: Table[];
}

/** Every table that can be rolled under these rules, and none that a switch has out of play. */
export function pagesOf(
  chapters: Chapter[],
  codex: Codex,
  ruleSet: RuleSet,
  turnWord: string,
): Page[] {
  const variants = codex
    .slotsOf(ruleSet)
    .filter(({ variant, isDormant }) => variant !== undefined && !isDormant)
    .map(({ name, table }) => ({ ...table, name }));
  const pages = chapters.map(({ title, rules, tables, recast = [] }) => ({
    title,
    rules,
    tables: tables.flatMap((id) => recast.find((one) => one.id === id) ?? ruleSet.tables[id] ?? []),
    further: tables.flatMap((id) => variants.filter((variant) => variant.id === id)),
  }));
  const own = (ruleSet.ownTables ?? []).map(({ table, isDaily }) => {
    const rolled = isDaily ? `Rolled as each ${turnWord} begins.` : 'Rolled from the menu.';
    return { ...table, when: `${table.when} ${rolled}`.trim() };
  });
  if (own.length === 0) return pages;
  return [...pages, { title: 'Your own tables', rules: [], tables: [], further: own }];
}
