import * as z from 'zod/mini';
import { type Game, inspect, refuseIf } from '../../../../engine';
import { migrateScenario } from '../../../../files';
import { LocalItem } from '../../../../store/settings/local-item';
import { faultsInGround } from '../../../../terrain';
import { type Scenario, scenarioSchema, warpath } from '../..';

export const draftItem = new LocalItem('warpath-editor-draft', 'The editor’s draft');

/** A draft need not be fit to play, only to draw. */
export async function readDraft(): Promise<Scenario | undefined> {
  const game = warpath as unknown as Game;
  // Fetched first, so that a failure to fetch them is not taken for damage.
  await game.migrations?.();
  return draftItem.readLater(async ({ version, ...stored }) => {
    // Version 1 stored the bare scenario.
    const old = version === 1 ? stored : stored.scenario;
    const converted = await migrateScenario(game, old, version);
    const { scenario } = inspect(z.object({ scenario: scenarioSchema }), { scenario: converted });
    const [fault] = faultsInGround(scenario.ground, ['ground']);
    refuseIf(fault, 'scenario');
    return scenario;
  });
}
