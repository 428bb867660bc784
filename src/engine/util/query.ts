import { Refusal } from './refusal';
import { wholeNumberIn } from './typed-numbers';

/** A game's plan, as a link gives it. Keys that are not asked for are passed over, since sites add their own. */
export class Query {
  private readonly asked: URLSearchParams;

  constructor(query: string) {
    this.asked = new URLSearchParams(query);
  }

  text(key: string): string | undefined {
    return this.asked.get(key)?.trim();
  }

  whole(key: string, least: number, most: number): number | undefined {
    const typed = this.text(key);
    if (typed === undefined) return undefined;
    const value = wholeNumberIn(typed);
    if (value >= least && value <= most) return value;
    throw refusal(key, typed, `a whole number from ${least} to ${most}`);
  }

  oneOf<Word extends string>(key: string, words: readonly Word[]): Word | undefined {
    const typed = this.text(key);
    const word = words.find((one) => one === typed);
    if (typed === undefined || word !== undefined) return word;
    throw refusal(key, typed, `one of ${words.join(', ')}`);
  }
}

function refusal(key: string, typed: string, wanted: string): Refusal {
  return new Refusal(`“${key}” must be ${wanted}, not “${typed.slice(0, 20)}”.`);
}

/** Only what differs from the usual, in the usual plan's order, so that equal plans are equal strings. */
export function queryOf<Plan extends object>(plan: Partial<Plan>, usual: Plan): string {
  return (Object.keys(usual) as (keyof Plan & string)[])
    .map((key) => [key, String(plan[key] ?? usual[key])] as const)
    .filter(([key, value]) => value !== String(usual[key]))
    .map(([key, value]) => `${key}=${value}`)
    .join('&');
}
