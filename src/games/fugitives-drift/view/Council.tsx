import type { ReactNode } from 'react';
import { listed, scoresOf, totalOf } from '../../../engine';
import { inchesIn } from '../../../map/skirmish/Marks';
import { nearest } from '../../../skirmish';
import { useFocus } from '../../../store/interface/focus';
import { clamp, distance, squareNearest } from '../../../terrain';
import { Spoken } from '../../../ui/chronicle/Announcer';
import {
  type Action,
  ACTION_WORDS,
  actionsOpen,
  aimOf,
  chanceToHit,
  enemies,
  FAILURES_TO_DROWN,
  fleeing,
  type Flight,
  followersOf,
  groundTesting,
  inchesToRiver,
  intentOf,
  isBlundering,
  isInRiver,
  type Man,
  mustBreakAway,
  nameOfRate,
  needsBravery,
  personOf,
  type Plan,
  rangeOfWeapon,
  rateOf,
  reachWith,
  weaponFor,
  ZULU_PACE,
} from '..';
import { send, useCouncil, useFlight, useGrouping } from './hooks';
import { Overview } from './Overview';

function shotFrom(state: Flight, man: Man, { to, action }: Plan): string[] {
  if (action !== 'fire' && action !== 'throw') return [];
  const firer = { ...man, at: to, hasMoved: distance(man.at, to) > 0 };
  const [target, weapon] = [aimOf(state, firer, action), weaponFor(man, action)];
  if (!target || !weapon)
    return ['Nobody is in range and in sight from there, until the Zulus move.'];
  const chance = clamp(totalOf(chanceToHit(state, firer, target, weapon)), 0, 100);
  return [`As the Zulus now stand, he has ${chance}% to hit.`];
}

/** A shot is offered only if a warrior could come within range of where he is going. */
function actionsWorthOffering(state: Flight, man: Man, plan: Plan): Action[] {
  const closing = Math.max(...scoresOf(ZULU_PACE).keys());
  return actionsOpen(state, man, plan.allowance).filter((action) => {
    if ((action !== 'fire' && action !== 'throw') || action === plan.action) return true;
    const weapon = weaponFor(man, action);
    return weapon && nearest(enemies(state), plan.to, rangeOfWeapon(state, weapon) + closing);
  });
}

/** The rolls that his plan will call for. */
function risksOf(state: Flight, man: Man, plan: Plan): string[] {
  const { bravery, riding, move, agility } = man.sheet;
  const ground = !isBlundering(man) && groundTesting(state, man, plan.to);
  const test = man.isMounted ? `a riding roll (${riding}%)` : `a footing roll (${move}%)`;
  return [
    ...(needsBravery(state, man, plan) ? [`This takes a bravery roll (${bravery}%).`] : []),
    ...(mustBreakAway(state, man, plan.to)
      ? [`Breaking away takes a roll (${man.isMounted ? riding : agility}%).`]
      : []),
    ...(ground ? [`Crossing the ${ground.kind} takes ${test}.`] : []),
    ...shotFrom(state, man, plan),
  ];
}

/** The others' plans are out of sight, and their rolls should not come as a surprise. */
function warningsOf(state: Flight, others: Man[]): string[] {
  const tested = others.filter((man) => man.plan && risksOf(state, man, man.plan).length > 0);
  const names = tested.map(({ id }) => personOf(id).surname);
  return names.length > 0 ? [`${listed(names)} will have to roll.`] : [];
}

/** Any whom the player steers, and any other to whom one of those awaiting orders could get. */
function drowningOf(state: Flight, chosen: Man, awaiting: Man[]): string[] {
  return fleeing(state).flatMap((man) => {
    const helpers = awaiting
      .filter(({ at, plan }) => plan && distance(at, man.at) <= reachWith(plan.allowance))
      .map(({ id }) => personOf(id).surname);
    if (man.failures === 0 || (!man.isSteered && helpers.length === 0)) return [];
    const away = Math.round(distance(man.at, chosen.at));
    return [
      `${personOf(man.id).surname} is drowning ${away}″ away, with ${man.failures} of ${FAILURES_TO_DROWN} failures.`,
      ...(helpers.length > 0 ? [`${listed(helpers)} can reach him.`] : []),
    ];
  });
}

function throwOf(state: Flight, man: Man, { allowance }: Plan): string {
  const { surname } = personOf(man.id);
  if (allowance === 0) return `${surname} has no move of his own. ${intentOf(state, man)}`;
  const rate = rateOf(man, isInRiver(state.scenario.field, man.at));
  return `${surname} has thrown ${inchesIn(allowance)} on ${nameOfRate(rate)}.`;
}

function standingOf(state: Flight, { at }: Man): string {
  const river = Math.ceil(inchesToRiver(state.scenario.field, at));
  const zulu = nearest(enemies(state), at);
  const water = river > 0 ? `The river is ${river}″ away` : 'He is in the river';
  if (state.parties.some(({ waits }) => waits === 'behind')) {
    const start = state.scenario.figures.headStart + 1;
    return `${water}. The pursuit begins ${start > state.turn ? `on turn ${start}` : 'this turn'}.`;
  }
  return `${water}${zulu ? `, the nearest warrior ${Math.round(distance(zulu.at, at))}″` : ''}.`;
}

export function Council(): ReactNode {
  const state = useFlight();
  const { men, chosen } = useCouncil();
  const { withGroup } = useGrouping();
  if (!chosen?.plan) return null;
  const { plan, id } = chosen;
  const others = men.filter((man) => man !== chosen);
  const hasMove = plan.allowance > 0;
  const followers = hasMove ? followersOf(state, chosen) : [];
  const isMoving = [chosen, ...(withGroup ? followers : [])].some(
    (man) => man.plan && distance(man.plan.to, man.at) > 0,
  );
  const thrown = throwOf(state, chosen, plan);
  const risks = [
    ...drowningOf(state, chosen, men),
    ...risksOf(state, chosen, plan),
    ...warningsOf(state, others),
  ].join(' ');
  const turnTo = (man: Man): void =>
    useFocus.setState({
      selected: man.id,
      sought: { square: squareNearest(state.scenario.field, man.at) },
    });
  return (
    <div className="drift-council">
      {men.length > 1 && (
        <div className="chips" role="group" aria-label="Your men">
          {men.map((man) => (
            <button
              key={man.id}
              type="button"
              aria-pressed={man === chosen}
              onClick={() => turnTo(man)}
            >
              {personOf(man.id).surname} {man.plan?.allowance}″
            </button>
          ))}
        </div>
      )}
      <p>
        <strong>{thrown}</strong> {standingOf(state, chosen)}
      </p>
      <div className="chips" role="group" aria-label="Action">
        {actionsWorthOffering(state, chosen, plan).map((action) => (
          <button
            key={action}
            type="button"
            aria-pressed={action === plan.action}
            onClick={() => send({ type: 'action', man: id, action })}
          >
            {ACTION_WORDS[action][0]}
          </button>
        ))}
        {isMoving && (
          <button
            type="button"
            className="link"
            onClick={() => send({ type: 'move', man: id, to: chosen.at, withGroup })}
          >
            Stand still
          </button>
        )}
      </div>
      <p className="risks">{risks}</p>
      <Spoken text={`${thrown} ${standingOf(state, chosen)}`} />
      <Spoken text={risks} />
      {followers.length > 0 && (
        <label className="tick">
          <input
            type="checkbox"
            checked={withGroup}
            onChange={({ target }) => useGrouping.setState({ withGroup: target.checked })}
          />
          His group follows where you send him
        </label>
      )}
      {hasMove && (
        <p className="small-print">
          The arrow shows where he will go. To change it, drag him, pick a spot, or use the arrow
          keys and Enter.
        </p>
      )}
      <Overview />
    </div>
  );
}
