import type { Forecasting } from '../../engine/definition';
import { copyOf } from '../../engine/history';
import { type Result, resultSchema } from './events';
import { placeById } from './rules/lookup';
import type { Campaign } from './state';
import { headlineOf } from './words/verdict';

/** Play replaces a scenario and never changes one, so copies share it, and its routes with it. */
export function copyCampaign({ scenario, ...rest }: Campaign): Campaign {
  return { ...copyOf(rest), scenario };
}

export const forecasting: Forecasting<Campaign> = {
  results: resultSchema.options,
  handOver: ({ seat }) => (seat ? [{ type: 'leave-seat' }] : []),
  copyOf: copyCampaign,
  fallenIn: ({ places }) =>
    places.filter(({ status }) => status !== 'standing').map(({ id }) => id),
  nameOfResult: (state, result) => headlineOf(state, result as Result),
  nameOfPlace: (state, id) => placeById(state, id)?.name ?? id,
};
