import type { ReactNode } from 'react';
import { Animal, Man as Miniature } from '../../../map/skirmish/Man';
import {
  type Coat,
  type Facing,
  isOnTable,
  type Man,
  type ManId,
  personOf,
  type Species,
  type Warrior,
  WAYS,
} from '..';

export const COAT_COLOURS: Record<Coat, string> = {
  red: '#b3261c',
  european: '#27406b',
  african: '#c9a866',
};
export const ZULU = '#3b2a1e';
export const LEADER = '#f3ead6';
export const STEERED = '#ffcf3f';
export const HIDES: Record<Species, string> = {
  horse: '#8a5a33',
  mule: '#8d857a',
  ox: '#a8754a',
  impala: '#cf9552',
  zebra: '#eeeae0',
};

/** For those whose first two letters would not tell them apart. */
const MARKS: Partial<Record<ManId, string>> = {
  'smith-dorrien': 'SD',
  costello: 'Cs',
  cochrane: 'Cc',
  gascoigne: 'Gs',
  masopha: 'Ms',
};

export function ManModel({ man }: { man: Man }): ReactNode {
  const { surname, coat } = personOf(man.id);
  const isDead = man.fate?.is === 'killed' || man.fate?.is === 'drowned';
  const standing = man.wounds.length > 0 ? 'wounded' : 'up';
  const hide = man.mount?.isBlackEagle ? '#24201d' : man.mount && HIDES[man.mount.species];
  return (
    <Miniature
      colour={COAT_COLOURS[coat]}
      trim={man.isSteered ? STEERED : undefined}
      mark={MARKS[man.id] ?? surname.slice(0, 2)}
      state={isDead ? 'dead' : man.down ? 'prone' : standing}
      facing={man.mount && man.isMounted ? WAYS[man.mount.facing] : undefined}
      mount={(man.isMounted && hide) || undefined}
    />
  );
}

export function WarriorModel({ warrior, leads }: { warrior: Warrior; leads: boolean }): ReactNode {
  const { status, wounds } = warrior;
  const isLow = status === 'grounded' || !isOnTable(warrior);
  const standing = wounds.length > 0 ? 'wounded' : 'up';
  return (
    <Miniature
      shape="shield"
      colour={leads ? LEADER : ZULU}
      facing={status === 'routing' ? { x: -1, y: 0 } : undefined}
      state={status === 'killed' ? 'dead' : isLow ? 'prone' : standing}
    />
  );
}

export function AnimalModel({
  species,
  facing = 'east',
}: {
  species: Species;
  facing?: Facing;
}): ReactNode {
  return (
    <Animal
      colour={HIDES[species]}
      kind={species === 'ox' ? 'ox' : 'horse'}
      facing={WAYS[facing]}
    />
  );
}
