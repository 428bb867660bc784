import type { OptionList } from '../model/options';
import type { Scenario } from '../model/scenario';
import { reworded } from '../model/wording';

/** The article's two examples. It prints no shares for the second, so they are even. */
export const OPTION_TEMPLATES: readonly OptionList[] = [
  {
    title: 'A relief column hears of a raid',
    options: [
      { text: 'Carry on to the fort', weight: 30, deed: 'carry-on' },
      { text: 'Turn to the settlement', weight: 20, deed: 'turn-aside' },
      { text: 'Send half to each', weight: 20, deed: 'split' },
      {
        text: 'Attack the nearest Native people, whoever they are',
        weight: 20,
        deed: 'attack-nearest',
      },
      { text: 'Camp, and decide tomorrow', weight: 10, deed: 'camp' },
    ],
  },
  {
    title: 'A village meets an invader',
    options: [
      { text: 'Defend', weight: 1, deed: 'none' },
      { text: 'Destroy bridges and crops', weight: 1, deed: 'none' },
      { text: 'Flee', weight: 1, deed: 'none' },
      { text: 'Welcome him', weight: 1, deed: 'none' },
    ],
  },
];

export function templatesIn(scenario: Scenario): OptionList[] {
  return OPTION_TEMPLATES.map(({ title, options }) => ({
    title: reworded(scenario, title),
    options: options.map((option) => ({ ...option, text: reworded(scenario, option.text) })),
  }));
}
