import { sumOf } from '../engine';
import type { BattleSide, Briefing, Contingent } from './briefing';

export function worthOf({ men, guns, factors }: Contingent): number {
  return factors.reduce((worth, factor) => worth * factor.times, men + guns);
}

export function sideWorth({ contingents }: BattleSide): number {
  return sumOf(contingents, worthOf);
}

/** The first side's share of the whole in hundredths, leaving each side at least `least`. */
export function oddsOf([first, second]: Briefing['sides'], least: number): number {
  const whole = sideWorth(first) + sideWorth(second);
  const share = whole === 0 ? 50 : Math.floor((100 * sideWorth(first)) / whole);
  return Math.min(100 - least, Math.max(least, share));
}
