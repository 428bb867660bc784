import type { Table } from './tables';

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
