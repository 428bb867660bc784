import type { Table } from '../../../engine/tables';
import type { Tables } from '../tables';

type Rule = [source: Table['source'], text: string];

export interface Chapter {
  title: string;
  rules: Rule[];
  tables: (keyof Tables)[];
}

export const printed = (text: string): Rule => ['printed', text];
export const ours = (text: string): Rule => ['ours', text];
