import { describe, expect, it } from 'vitest';
import { newGame } from '../../../../src/engine';
import { warpath } from '../../../../src/games/warpath';
import { playWatched } from '../watch';

describe('a generated campaign', () => {
  it('opens with six villages, twelve settlements, two forts and a company of rangers', () => {
    const { places, forces, scenario } = newGame(warpath, 'opening').state;
    const strengths = (kind) => places.filter((p) => p.kind === kind).map((p) => p.strength);
    expect(strengths('village')).toEqual(Array(6).fill(60));
    expect(strengths('settlement')).toEqual(Array(12).fill(60));
    expect(strengths('fort')).toEqual([180, 180]);
    expect(forces).toMatchObject([{ kind: 'regulars', rangers: true, strength: 30 }]);
    expect(scenario.houseRules).toEqual({ idleColumnsReturn: false });
  });

  it('goes through the phases of each day in order', () => {
    const runner = newGame(warpath, 'opening');
    const phases = new Set();
    const afterStep = () => phases.add(`${runner.state.turn} ${runner.state.phase}`);
    playWatched(runner, { lastDay: 2, afterStep });
    const day = ['raids', 'couriers', 'responses', 'marches', 'assaults', 'evening'];
    expect([...phases]).toEqual([1, 2].flatMap((turn) => day.map((phase) => `${turn} ${phase}`)));
  });
});
