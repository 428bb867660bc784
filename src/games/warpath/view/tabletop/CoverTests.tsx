import { type ReactNode, useState } from 'react';
import { Segments } from '../../../../controls/Segments';
import { counted, type Die, type Reply, sumOf } from '../../../../engine';
import { RollOrThrow } from '../../../../ui/dice/RollOrThrow';
import {
  type Battle,
  type Course,
  findingsOf,
  MOST_COVERS,
  type Opponent,
  tabletopTable,
} from '../..';

interface CoverProps {
  battle: Battle;
  course: Course;
  opponent: Opponent;
  amend: (changes: Partial<Opponent>) => boolean;
  roll: (reply: Reply, die: Die, what: string) => number;
}

export function CoverTests({
  battle,
  course,
  opponent: { covers, turns },
  amend,
  roll,
}: CoverProps): ReactNode {
  const [size, setSize] = useState<Opponent['covers'][number]['size']>('small-cover');
  const { die } = tabletopTable(battle.fight.names.state.scenario, size);
  const findings = findingsOf(battle, course.own, covers);
  const unseen = Math.max(0, course.unseen - sumOf(findings, ({ figures }) => figures));
  const test = (reply: Reply): boolean =>
    amend({
      covers: [...covers, { size, unseen, roll: roll(reply, die, `cover ${covers.length}`) }],
    });
  return (
    <details className="cover-tests" open={course.own.isHidden && turns.length === 0}>
      <summary>Test cover: {counted(unseen, 'figure is', 'figures are')} out of sight</summary>
      <div className="stack">
        <Segments
          name="The cover"
          options={[
            ['small-cover', 'A tree, bush or fence'],
            ['large-cover', 'A wood, house or rocks'],
          ]}
          chosen={size}
          onChoose={setSize}
        />
        <div className="buttons">
          <RollOrThrow
            die={die}
            label="Test it"
            isReady={covers.length < MOST_COVERS}
            onReply={test}
          />
        </div>
        <ol aria-live="polite">
          {findings
            .map(({ roll: rolled, text }, index) => (
              <li key={index}>
                Test {index + 1}, rolled {rolled}. <strong>{text}</strong>
              </li>
            ))
            .toReversed()
            .slice(0, 3)}
        </ol>
      </div>
    </details>
  );
}
