import type { Game } from '../../engine/definition';
import { turnOpensWith } from '../../engine/steps';
import { codex } from './codex';
import { entrySchema, type WarEvent } from './events';
import { faultInScenario, faultInState } from './faults';
import type { WarCommand } from './rules/commands';
import { startWar } from './rules/start';
import { rules } from './rules/steps';
import { type Scenario, scenarioSchema } from './scenario';
import { april1776 } from './scenarios/april-1776';
import { type War, warSchema } from './state';
import { tell } from './words/chronicle';
import { dateOf } from './words/names';
import { summarise } from './words/verdict';

const STAND_IN: WarCommand = { type: 'stand-in', isOn: true };

export const revolution: Game<War, WarEvent, Scenario> = {
  id: '1776',
  name: '1776',
  rules,
  schemas: { state: warSchema, entry: entrySchema, scenario: scenarioSchema },
  migrations: async () => ({ 1: (await import('./migrations/from-1')).fromVersion1 }),
  opens: turnOpensWith('month'),
  turnWord: 'month',
  codexOf: () => codex,
  standIn: STAND_IN,
  generate: april1776,
  planIn: () => '',
  start: startWar,
  faultInScenario,
  faultInState,
  titleOf: ({ scenario }) => scenario.title,
  nameOfTurn: (_, turn) => (turn === 0 ? 'The set-up' : dateOf(turn)),
  summarise,
  teller: () => ({ tell }),
};
