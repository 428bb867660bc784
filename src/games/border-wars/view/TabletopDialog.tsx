import { type ReactNode, useState } from 'react';
import type { Contingent } from '../../../battle';
import { capitalised, sentence } from '../../../engine';
import { useGroundPicture } from '../../../map/briefing/ground-picture';
import { GroundSketch } from '../../../map/briefing/GroundSketch';
import type { Sheet } from '../../../map/layout/sheet';
import type { Unit } from '../../../ui/tabletop/briefing-sheet';
import { FightDialog, type OpenFight, TabletopDesk } from '../../../ui/tabletop/TabletopDesk';
import {
  armyOf,
  battleAt,
  dateOf,
  deedOf,
  lineOf,
  nameOf,
  nameOfBody,
  shortName,
  siteOf,
  townOf,
  type World,
} from '..';
import { useWorld } from './hooks';
import { ArmyPicture, squaresAlong, TownPicture } from './layout';

const MILES_PER_SQUARE = 10;

const SETTINGS: Record<string, string> = {
  walls: 'The garrison stands behind the capital’s walls.',
  trenches: 'The besiegers are attacked in their own lines.',
  ambush: 'The defenders lie in ambush: deploy the attackers in column of march.',
  earthworks: 'The defenders stand behind earthworks.',
  garrisons: 'The garrison has been strengthened.',
  unprepared: 'The defenders are unprepared: let them begin in their billets.',
  prepared: 'The defenders are prepared, and choose their ground.',
};

function sheetOf({ scenario: { continent } }: World): Sheet {
  const { ground, roads, towns, name } = continent;
  const paved = { ...ground, roads: roads.map(({ squares }) => squares) };
  return {
    ground: paved,
    seed: name,
    title: name,
    subtitle: '',
    territories: [],
    sites: towns.map(({ square }) => square),
    entry: null,
    milesPerSquare: MILES_PER_SQUARE,
  };
}

function unitOf(state: World, { id, men }: Contingent): Unit {
  const army = armyOf(state, id);
  const name = nameOfBody(state, id);
  return {
    id,
    name: capitalised(name),
    commander: army ? `The ${shortName(state, id)}’s general` : 'The governor',
    symbol: army ? (
      <ArmyPicture state={state} army={army} />
    ) : (
      <TownPicture state={state} town={townOf(state, id)} />
    ),
    notes: army
      ? `${sentence(`under orders, it ${deedOf(state, army.order)}`)}${army.line.length > 0 ? ` Supply: ${lineOf(state, army)}` : ''}`
      : 'It holds the town, and surrenders if beaten.',
    troops: [{ troops: army ? 'field troops' : 'garrison troops', men }],
  };
}

function Fight({ briefing, square }: OpenFight): ReactNode {
  const state = useWorld();
  const [map] = useState(() => sheetOf(state));
  const picture = useGroundPicture(map, square);
  const [task] = state.queue;
  const battle = task?.step === 'fight' && battleAt(state, task);
  if (!battle) return null;
  const { town, attackers, defenders, defender } = battle;
  const { name } = siteOf(state, town.id);
  const reasons = briefing.sides.flatMap(({ contingents }) =>
    contingents.flatMap(({ factors }) => factors.map(({ reason }) => reason)),
  );
  const forces = [...attackers, ...defenders].map((army) => ({
    id: army.id,
    side: attackers.includes(army) ? 'attackers' : 'defenders',
    from:
      attackers.includes(army) && army.cameFrom
        ? (squaresAlong(state, [town.id, army.cameFrom])[1] ?? null)
        : null,
    symbol: <ArmyPicture state={state} army={army} />,
  }));
  const places = [{ square, name, symbol: <TownPicture state={state} town={town} /> }];
  const sheet = {
    title: `The ${task.isStorm ? 'storming' : 'battle'} of ${name}`,
    dateline: `Move ${state.turn}. ${dateOf(state, state.turn)}.`,
    armies: briefing.sides.map(({ side, contingents }) => ({
      side,
      name: nameOf(state, side === 'attackers' ? task.attacker : defender),
      units: contingents.map((body) => unitOf(state, body)),
    })),
    facts: [
      {
        name: 'Ground',
        lines: [`${name}, in ${nameOf(state, town.owner)}, held by ${nameOf(state, town.holder)}.`],
      },
      {
        name: 'Readiness',
        lines:
          reasons.length > 0
            ? [...new Set(reasons)].map((reason) => SETTINGS[reason] ?? reason)
            : ['Neither side has the advantage.'],
      },
      {
        name: 'At stake',
        lines: [
          task.isStorm
            ? `If the capital falls, ${nameOf(state, defender)} surrenders.`
            : 'The loser falls back to a town of his own. In a draw both do, and the town stays as it is.',
        ],
      },
      { name: 'Odds', lines: [`By dice, the attackers would have ${briefing.odds} in 100.`] },
    ],
    sketch: <GroundSketch sheet={map} field={name} {...{ square, picture, places, forces }} />,
  };
  return <TabletopDesk briefing={briefing} sheet={sheet} />;
}

export function TabletopDialog(): ReactNode {
  return <FightDialog>{(fight) => <Fight {...fight} />}</FightDialog>;
}
