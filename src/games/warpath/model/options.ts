import * as z from 'zod/mini';
import { text } from '../../../engine';

/** What an option can have the chosen force do. "The place" is chosen with the force. */
export const OPTION_DEEDS = {
  none: 'No order',
  'carry-on': 'Keep its orders',
  'turn-aside': 'March to the place',
  split: 'Send half to the place',
  'attack-place': 'Attack the place',
  'attack-nearest': 'Attack the nearest enemy people',
  camp: 'Camp for the day',
  hold: 'Halt and wait',
  return: 'Return to base',
} as const;

export type OptionDeed = keyof typeof OPTION_DEEDS;

export const DEEDS_WITH_A_PLACE: readonly OptionDeed[] = ['turn-aside', 'split', 'attack-place'];

/** It names no force or place, so it can be kept and used again in any campaign. */
export const optionListSchema = z.object({
  title: text,
  options: z.array(
    z.object({ text, weight: z.number(), deed: z.enum(Object.keys(OPTION_DEEDS) as OptionDeed[]) }),
  ),
});

export type OptionList = z.infer<typeof optionListSchema>;
