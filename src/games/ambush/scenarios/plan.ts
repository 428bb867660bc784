import { MOST_FIGURES } from '../../../battle';
import { Query, queryOf } from '../../../engine';
import { WAYS } from '../model/scenario';

export const WOODS = ['open', 'usual', 'thick'] as const;

export interface Plan {
  way: (typeof WAYS)[number];
  woods: (typeof WOODS)[number];
  rangers: number;
  cannon: 'on' | 'off';
}

const USUAL_PLAN: Plan = { way: 'screen', woods: 'usual', rangers: 30, cannon: 'on' };

export function readPlan(query: string): Plan {
  const asked = new Query(query);
  return {
    way: asked.oneOf('way', WAYS) ?? USUAL_PLAN.way,
    woods: asked.oneOf('woods', WOODS) ?? USUAL_PLAN.woods,
    rangers: asked.whole('rangers', 1, MOST_FIGURES) ?? USUAL_PLAN.rangers,
    cannon: asked.oneOf('cannon', ['on', 'off']) ?? USUAL_PLAN.cannon,
  };
}

/** Beside real figures, the woods and the rangers are the player's own. */
export function writePlan(plan: Plan): string {
  const { way, cannon } = plan;
  return queryOf(way === 'figures' ? { way, cannon } : plan, USUAL_PLAN);
}
