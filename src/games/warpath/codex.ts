import * as z from 'zod/mini';
import { Codex, type Slot } from '../../engine/codex';
import { mapValues } from '../../engine/figures';
import { remembering } from '../../engine/remembering';
import { DEFAULT_TEMPER_TABLES, type TemperedId, type TemperTables } from './parts/tempers';
import { type Scenario, scenarioSchema } from './scenario';
import { DEFAULT_TABLES, OUTCOMES } from './tables';
import { figuresIn, reworded, tableIn } from './words/wording';

const schema = z.pick(scenarioSchema, {
  tables: true,
  figures: true,
  houseRules: true,
  temperTables: true,
  ownTables: true,
});

function usualTempers(scenario: Pick<Scenario, 'labels'>): TemperTables {
  return mapValues(DEFAULT_TEMPER_TABLES, (tables) =>
    mapValues(tables, (table) => tableIn(scenario, table)),
  );
}

function temperSlots(usual: TemperTables, rules: z.infer<typeof schema>): Slot[] {
  const { tables, houseRules, temperTables = usual } = rules;
  return (['rash', 'timid'] as const).flatMap((temper) =>
    (Object.keys(temperTables[temper]) as TemperedId[]).map((id) => ({
      name: `${tables[id].name}, for a ${temper} commander`,
      table: temperTables[temper][id],
      usual: usual[temper][id],
      outcomes: OUTCOMES[id],
      variant: temper,
      isDormant: !houseRules.tempers,
      put: (table) => ({
        ...rules,
        temperTables: { ...temperTables, [temper]: { ...temperTables[temper], [id]: table } },
      }),
    })),
  );
}

/** The usual rules are put into the scenario's words, so that going back to them keeps its period. */
const codexIn = remembering((labels: Scenario['labels']): Codex => {
  const scenario = { labels };
  const tempers = usualTempers(scenario);
  return new Codex(
    {
      tables: mapValues(DEFAULT_TABLES, (table) => tableIn(scenario, table)),
      outcomes: OUTCOMES,
      figures: figuresIn(scenario),
      switches: {
        idleColumnsReturn: {
          label: reworded(scenario, 'A column that stays idle goes back to base.'),
          isOn: false,
        },
        tempers: {
          label: 'Each commander is rash, steady or timid, with his own bands (see Tables).',
          isOn: false,
        },
      },
    },
    { schema, slotsOf: (rules) => temperSlots(tempers, rules as Scenario) },
  );
});

export function codexOf({ labels }: Scenario): Codex {
  return codexIn(labels);
}
