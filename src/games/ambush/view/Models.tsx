import type { ReactNode } from 'react';
import { Cannon, Man as Miniature } from '../../../map/skirmish/Man';
import type { Group, Man } from '..';

const GREEN = '#24512f';
const RUSSET = '#a8391f';

export function ManModel(props: {
  man: Pick<Man, 'hasGun' | 'isDown'>;
  isProne?: boolean;
}): ReactNode {
  const { man, isProne } = props;
  if (man.hasGun && !man.isDown) return <Cannon />;
  return <Miniature colour={GREEN} state={man.isDown ? 'dead' : isProne ? 'prone' : 'up'} />;
}

export function GroupModel({ group }: { group: Pick<Group, 'hasCannon' | 'isShaken'> }): ReactNode {
  if (group.hasCannon) return <Cannon facing={{ x: -1, y: 0 }} />;
  return <Miniature colour={RUSSET} shape="square" state={group.isShaken ? 'prone' : 'up'} />;
}
