import * as z from 'zod/mini';
import { faultInBands } from '../tables/bands';
import { isOwnTable, type Table } from '../tables/tables';
import { faultInFigure } from './figures';
import { outcomesOf, type RuleSet, ruleSetFields, type UsualRules } from './rule-set';

/** One table of the rules: how it stands, how it began, and how to put a changed one in its place. */
export interface Slot {
  name: string;
  table: Table;
  usual: Table;
  outcomes: readonly string[];
  /** Set if it stands in for another table of the same id. */
  variant?: string;
  /** Kept, though a switch has it out of play. */
  isDormant?: boolean;
  put: (table: Table) => RuleSet;
}

/** For a game whose rule set holds more than the usual four parts. */
interface Supplement {
  schema: z.ZodMiniObject;
  slotsOf(rules: RuleSet): Slot[];
}

function bandsOf({ die, rows }: Table): string {
  return [die, ...rows.flatMap(({ from, to, outcome }) => [from, to, outcome])].join();
}

/** With other bands it is no longer the article's table, whatever its words. */
export function sourceFor(table: Table, usual: Table): Table['source'] {
  return bandsOf(table) === bandsOf(usual) ? usual.source : 'ours';
}

/** Knows what a game's house rules may change, and judges a change. */
export class RuleSetSpec {
  private readonly schema: z.ZodMiniObject;

  constructor(
    readonly usual: UsualRules,
    private readonly supplement?: Supplement,
  ) {
    this.schema = supplement?.schema ?? z.object(ruleSetFields(usual));
  }

  /** The rule set alone, out of a scenario. */
  rulesIn(scenario: RuleSet): RuleSet {
    const parts = Object.entries(scenario).filter(([key]) => key in this.schema.shape);
    return Object.fromEntries(parts) as unknown as RuleSet;
  }

  /** A new scenario, with these rules in place of its own. */
  withRules<Scenario extends RuleSet>(scenario: Scenario, rules: RuleSet): Scenario {
    const rest = Object.entries(scenario).filter(([key]) => !(key in this.schema.shape));
    return { ...Object.fromEntries(rest), ...this.schema.parse(rules) } as Scenario;
  }

  /** A scenario file that was edited by hand may still call a changed table printed. */
  withTrueSources<Scenario extends RuleSet>(scenario: Scenario): Scenario {
    const slot = this.slotsOf(scenario).find(
      ({ table, usual }) => table.source === 'printed' && sourceFor(table, usual) === 'ours',
    );
    if (!slot) return scenario;
    return this.withTrueSources(
      this.withRules(scenario, slot.put({ ...slot.table, source: 'ours' })),
    );
  }

  slotsOf(rules: RuleSet): Slot[] {
    const ordinary = Object.entries(this.usual.tables).map(([id, usual]): Slot => {
      const table = rules.tables[id] ?? usual;
      return {
        name: table.name,
        table,
        usual,
        outcomes: outcomesOf(this.usual, id),
        put: (changed) => ({ ...rules, tables: { ...rules.tables, [id]: changed } }),
      };
    });
    return [...ordinary, ...(this.supplement?.slotsOf(rules) ?? [])];
  }

  /** Why these rules could not be played by, if they could not. */
  faultIn(rules: RuleSet): string | undefined {
    for (const [id, figure] of Object.entries(this.usual.figures)) {
      const fault = faultInFigure(figure, rules.figures[id] ?? NaN);
      if (fault !== undefined) return fault;
    }
    const slots = this.slotsOf(rules);
    const own = (rules.ownTables ?? []).map(({ table }) => ({ name: table.name, table }));
    for (const { name, table } of [...slots, ...own]) {
      const fault = table.name.trim() === '' ? 'it needs a name' : faultInBands(table);
      if (fault !== undefined) return `in “${name}”, ${fault}`;
    }
    const ownIds = new Set(own.map(({ table }) => table.id).filter(isOwnTable));
    if (slots.some(({ table, usual }) => table.id !== usual.id) || ownIds.size < own.length) {
      return 'a table has the wrong id';
    }
    return this.schema.safeParse(rules).success
      ? undefined
      : 'a table is past the limits for its rows or words';
  }
}
