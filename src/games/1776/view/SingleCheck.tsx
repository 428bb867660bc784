import { type ReactNode, useState } from 'react';
import { Choices } from '../../../controls/Choices';
import { Modal } from '../../../controls/Modal';
import { useTypedWork } from '../../../controls/use-typed-work';
import { changeBetween, messageOf, Random, type Reply, signed, type Table } from '../../../engine';
import { freshSeed } from '../../../files';
import { Dice } from '../../../ui/dice/Dice';
import { RollOrThrow } from '../../../ui/dice/RollOrThrow';
import { aggressionIn, makeSingleCheck, type Progress, type Situation, tellNumber } from '..';
import { Tick, UnitFields } from './fields';
import { useWar } from './hooks';
import './rebel.css';

const CHECKS = [
  { id: 'battle', name: 'Battle', line: 'Will it fight?' },
  { id: 'battle-evade', name: 'Battle/evade', line: 'You enter its hex.' },
  { id: 'battle-raid', name: 'Battle/raid', line: 'From the chart.' },
  { id: 'card', name: 'Tactical card', line: 'For one round.' },
  { id: 'raid', name: 'Raid', line: 'What you lose.' },
];
const SIDES = [
  { side: 'american', name: 'Americans', kinds: ['CA', 'RM', 'CAd', 'RMd', 'A', 'S', 'M'] },
  { side: 'british', name: 'British', kinds: ['BR', 'TM', 'BRd', 'TMd', 'I', 'A', 'F'] },
] as const;
const FIRST: Situation = {
  kind: 'battle',
  american: { units: { CA: 5, S: 2 }, isEntrenched: false },
  british: { units: { BR: 5 }, isEntrenched: false },
  isWinter: false,
  isLastMonth: false,
};

function faultIn(situation: Situation): string | undefined {
  try {
    aggressionIn(situation);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function Rolls({ rolls }: Pick<Progress, 'rolls'>): ReactNode {
  return rolls.map(
    ({ question, answer }, index) =>
      question.kind === 'roll' &&
      answer.type === 'roll' && (
        <div key={index} className="buttons">
          <Dice die="d6" roll={answer.roll ?? 1} />
          {question.table.name}
          {question.modifiers.map(({ name, value }) => `, ${signed(value)} ${name}`)}:{' '}
          {question.table.rows[answer.row - 1]?.text}
        </div>
      ),
  );
}

export function SingleCheck({ tables }: { tables: Record<string, Table> }): ReactNode {
  const [situation, setSituation] = useState(FIRST);
  const [dice, setDice] = useState<{ throws: number[]; seed?: string }>({ throws: [] });
  const change = (changes: Partial<Situation>): void => {
    setSituation({ ...situation, ...changes });
    setDice({ throws: [] });
  };
  // Once the check is rolled, the forces have served their turn.
  const isRolled = dice.seed !== undefined || dice.throws.length > 0;
  useTypedWork(!isRolled && changeBetween(FIRST, { ...situation, kind: FIRST.kind }) !== null);
  const fault = faultIn(situation);
  let verdict = <p role="alert">{fault}</p>;
  if (fault === undefined) {
    const { throws, seed } = dice;
    const { rolls, next } = makeSingleCheck(
      situation,
      tables,
      throws,
      Random.fromSeed(seed ?? ''),
      seed !== undefined,
    );
    const kept = typeof next === 'string' ? [] : throws;
    const take = (reply: Reply): boolean => {
      setDice(
        reply.by === 'hand'
          ? { throws: [...kept, reply.roll] }
          : { throws: kept, seed: freshSeed() },
      );
      return true;
    };
    verdict = (
      <>
        {situation.kind !== 'raid' && <p>{tellNumber(aggressionIn(situation))}.</p>}
        <div className="buttons">
          <RollOrThrow die="d6" label="Roll the check" onReply={take} />
        </div>
        <Rolls rolls={rolls} />
        <p role="status" className="verdict">
          {typeof next === 'string' ? next : rolls.length > 0 && 'It needs another die.'}
        </p>
      </>
    );
  }
  return (
    <div className="stack rebel-form rebel-check">
      <Choices
        name="Check"
        choices={CHECKS}
        chosen={situation.kind}
        onChoose={(kind) => change({ kind: kind as Situation['kind'] })}
      />
      <div className="rebel-sides">
        {SIDES.map(({ side, name, kinds }) => (
          <section key={side} aria-label={name}>
            <h3>{name}</h3>
            <UnitFields
              kinds={kinds}
              units={situation[side].units}
              most={{ F: 1 }}
              onChange={(units) => change({ [side]: { ...situation[side], units } })}
            />
            <Tick
              label="Entrenched"
              isOn={situation[side].isEntrenched}
              onChange={(isEntrenched) => change({ [side]: { ...situation[side], isEntrenched } })}
            />
          </section>
        ))}
      </div>
      <div className="buttons">
        <Tick
          label="Winter"
          isOn={situation.isWinter}
          onChange={(isWinter) => change({ isWinter })}
        />
        <Tick
          label="December 1780"
          isOn={situation.isLastMonth}
          onChange={(isLastMonth) => change({ isLastMonth })}
        />
      </div>
      <div className="rebel-verdict stack">{verdict}</div>
    </div>
  );
}

export function CheckDialog(): ReactNode {
  return (
    <Modal title="A single check" size="wide">
      <SingleCheck tables={useWar().scenario.tables} />
    </Modal>
  );
}
