import type { Table } from '../tables/tables';
import type { RuleSet } from './rule-set';
import type { RuleSetSpec } from './spec';

type Rule = [source: Table['source'], text: string];

/** A chapter of a rule book, and the ids of the tables that it shows. */
export interface Chapter<TableId extends string = string> {
  title: string;
  rules: Rule[];
  tables: TableId[];
  /** Any of those that a switch has changed, as they are played. */
  recast?: Table[];
}

/** Rules that are in the book only while they are in play. */
export function onlyIf(isOn: boolean | undefined, ...rules: Rule[]): Rule[] {
  return isOn ? rules : [];
}

export const printed = (text: string): Rule => ['printed', text];
export const ours = (text: string): Rule => ['ours', text];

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
  ruleSetSpec: RuleSetSpec,
  ruleSet: RuleSet,
  turnWord: string,
): Page[] {
  const variants = ruleSetSpec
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

/** What a game's `words/rule-book.ts` exports. */
export interface RuleBookText<Scenario extends RuleSet = RuleSet> {
  /** A sentence that credits the article. A journal's title stands between asterisks. */
  CREDIT: string;
  chaptersOf(scenario: Scenario): Chapter[];
}
