import * as z from 'zod/mini';
import { create } from 'zustand';
import { LocalItem } from './local-item';

export const SPEEDS = [
  { id: 'slow', name: 'Slow', time: 1.8 },
  { id: 'steady', name: 'Steady', time: 1 },
  { id: 'brisk', name: 'Brisk', time: 0.35 },
  { id: 'instant', name: 'Instant', time: 0 },
] as const;

const THEMES = ['system', 'light', 'dark'] as const;

/** A multiplier. */
const size = z.catch(z.number().check(z.gte(1), z.lte(2)), 1);

/** Each falls back by itself, so one damaged setting costs no other. */
const settingsSchema = z.object({
  speed: z.catch(z.enum(SPEEDS.map(({ id }) => id)), 'steady'),
  /** As "game/question". */
  automatic: z.catch(z.array(z.string()), []),
  /** The games whose routine rolls stop play like any other. */
  routineShown: z.catch(z.array(z.string()), []),
  hintsSeen: z.catch(z.array(z.string()), []),
  theme: z.catch(z.enum(THEMES), 'system'),
  textSize: size,
  counterSize: size,
  /** Speech input and some screen readers need the letters for themselves. */
  hasLetterKeys: z.catch(z.boolean(), true),
});

export type Settings = z.infer<typeof settingsSchema>;

const DEFAULTS = settingsSchema.parse({});

export const settingsItem = new LocalItem('warpath.settings', 'Your settings', (theirs) => {
  const restored = Object.entries(settingsSchema.parse(theirs));
  const own: Record<string, unknown> = storedSettings() ?? useSettings.getState();
  const defaults: Record<string, unknown> = DEFAULTS;
  // Lists add up, and a choice made in this browser stands.
  const merged = restored.map(([name, value]): [string, unknown] => {
    const present = own[name];
    if (Array.isArray(present)) return [name, [...new Set([present, value].flat())]];
    return [name, present === defaults[name] ? value : present];
  });
  changeSettings(Object.fromEntries(merged));
});

function storedSettings(): Settings | undefined {
  return settingsItem.read((stored) => settingsSchema.parse(stored));
}

export const useSettings = create<Settings>(() => storedSettings() ?? DEFAULTS);

export function rereadSettings(): void {
  useSettings.setState(storedSettings() ?? {});
}

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  try {
    // Another tab may have changed some other setting.
    settingsItem.write({ ...(storedSettings() ?? useSettings.getState()), ...change });
  } catch {
    // They still hold for this visit, and saving the campaign is what reports a storage fault.
  }
}

export function timeAtSpeed(milliseconds: number): number {
  const { speed } = useSettings.getState();
  return milliseconds * (SPEEDS.find(({ id }) => id === speed)?.time ?? 1);
}

export function rollsByItself(
  game: string,
  question: string,
  { automatic }: Pick<Settings, 'automatic'> = useSettings.getState(),
): boolean {
  return automatic.includes(`${game}/${question}`);
}

export function stopsForRoutine(game: string, { routineShown } = useSettings.getState()): boolean {
  return routineShown.includes(game);
}

export function setStopsForRoutine(game: string, isOn: boolean): void {
  const others = useSettings.getState().routineShown.filter((other) => other !== game);
  changeSettings({ routineShown: isOn ? [...others, game] : others });
}

export function setRollsByItself(game: string, questions: string[], isOn: boolean): void {
  const keys = questions.map((question) => `${game}/${question}`);
  const others = useSettings.getState().automatic.filter((key) => !keys.includes(key));
  changeSettings({ automatic: isOn ? [...others, ...keys] : others });
}
