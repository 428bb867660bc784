import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Segments } from '../../../../controls/Segments';
import { Stepper } from '../../../../controls/Stepper';
import { Tick } from '../../../../controls/Tick';
import { type Die, only, type Reply, signed, throwDice, toggled } from '../../../../engine';
import { useSession } from '../../../../store/session/session';
import { clamp } from '../../../../terrain';
import { RollOrThrow } from '../../../../ui/dice/RollOrThrow';
import {
  courseOf,
  diceFor,
  lossesIn,
  NO_NEWS,
  type Opponent,
  type OpponentTurn,
  otherSide,
  partOfSide,
  planTableOf,
  type Side,
  type TableReport,
  tabletopTable,
  withoutSide,
} from '../..';
import { CoverTests } from './CoverTests';
import type { Desk } from './desk';
import { Key, Plan } from './Plan';

const RANGES = [
  ['far', 'Out of range'],
  ['near', 'In range'],
  ['close', 'A charge away'],
] as const;
const STANDINGS = [
  ['losing', 'It is losing'],
  ['even', 'Even'],
  ['winning', 'It is winning'],
] as const;

interface OpponentProps extends Desk {
  picture: string | undefined;
  onEnd: () => void;
}

/** The player's throw, or the app's. The app's is the same again after an undo. */
function useRoller({ battle, kept }: Desk): (reply: Reply, die: Die, what: string) => number {
  const seed = useSession(({ campaign }) => campaign?.play.seed);
  return (reply, die, what) =>
    reply.by === 'hand'
      ? reply.roll
      : throwDice(die, diceFor(battle.fight, kept.variant, `${seed} ${what}`));
}

export function OpponentPage(props: OpponentProps): ReactNode {
  const { opponent } = props.kept;
  return opponent ? <InPlay {...props} opponent={opponent} /> : <Start {...props} />;
}

function Start(desk: Desk): ReactNode {
  const { battle, keep } = desk;
  const { hosts, names } = battle.fight;
  const [side, setSide] = useState<Side>(otherSide(names.state.seat?.side ?? 'crown'));
  const roll = useRoller(desk);
  const { die } = planTableOf(battle, partOfSide(battle, side));
  return (
    <div className="stack">
      <p>
        Lay out the table, and take one side. The app has a secret plan for the other. Each turn,
        say how things stand, and it gives every unit an order. You move the figures, and shoot and
        fight by your own rules.
      </p>
      <Segments
        name="The app plays"
        options={hosts.map((host) => [host.side, `The app plays ${host.name}`])}
        chosen={side}
        onChoose={setSide}
      />
      <div className="buttons">
        <RollOrThrow
          die={die}
          label="Roll its secret plan"
          onReply={(reply) =>
            keep({
              opponent: {
                side,
                planRoll: roll(reply, die, `plan ${side}`),
                turns: [],
                now: NO_NEWS,
                covers: [],
              },
            })
          }
        />
      </div>
      <div className="buttons">
        <button type="button" onClick={() => print()}>
          Print its tables as a card
        </button>
      </div>
    </div>
  );
}

function Orders({ turn, of }: { turn: OpponentTurn; of: number }): ReactNode {
  return (
    <>
      <h3>
        Turn {turn.number} of {of}. {turn.headline}
      </h3>
      <ul className="table-orders">
        {turn.orders.map(({ who, text }) => (
          <li key={text}>
            <strong>
              {turn.orders.length === 1 && who.length > 1 ? 'Every unit' : who.join('; ')}
            </strong>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <p className="small-print">
        Rolled {turn.roll}
        {turn.modifiers.map(({ name, value }) => `, ${signed(value)} for ${name}`)}.
      </p>
    </>
  );
}

function InPlay(props: OpponentProps & { opponent: Opponent }): ReactNode {
  const { battle, keep, opponent, picture, onEnd } = props;
  const { now, turns } = opponent;
  const course = courseOf(battle, opponent);
  const { own, ending, plan } = course;
  const latest = course.turns.at(-1);
  const roll = useRoller(props);
  const { die } = tabletopTable(battle.fight.names.state.scenario, 'opponent-turn');
  const top = useRef<HTMLElement>(null);
  useEffect(() => {
    top.current?.parentElement?.scrollTo({ top: 0 });
  }, [turns.length]);
  const amend = (changes: Partial<Opponent>): boolean =>
    keep({ opponent: { ...opponent, ...changes } });
  const report = (changes: Partial<TableReport>): void => {
    const isCounted = 'lost' in changes || 'hasLeaderFallen' in changes;
    const { form } = props.kept;
    keep({
      opponent: { ...opponent, now: { ...now, ...changes } },
      form: form && isCounted ? withoutSide(form, own.host) : form,
    });
  };
  const takeBack = (): void => {
    const last = turns.at(-1);
    if (last)
      amend({
        turns: turns.slice(0, -1),
        now: only(last, ['range', 'standing', 'lost', 'shaken', 'hasLeaderFallen']),
      });
    else keep({ opponent: undefined });
  };
  return (
    <>
      <div className={`stack opponent-page ${own.host.side}`}>
        <section ref={top} className="stack" aria-label="Its orders" aria-live="polite">
          {latest ? (
            <Orders turn={latest} of={battle.turns} />
          ) : (
            <>
              <h3>Before turn 1</h3>
              <p className="set-up">{course.setUp}</p>
            </>
          )}
          {ending === 'time' && <p className="set-up">This is the last turn. {battle.verdict}</p>}
          <p className="small-print">
            {plan ? `Its plan has shown. ${plan}.` : 'Its plan is still hidden.'} Its aim:{' '}
            {own.aim.text}
          </p>
        </section>
        {(course.unseen > 0 || opponent.covers.length > 0) && (
          <CoverTests {...{ battle, course, opponent, amend, roll }} />
        )}
        <section className="stack" aria-label="Its losses">
          <h4>
            Figures lost: {lossesIn(own, now)}. It breaks at {own.breaksAt}.
          </h4>
          {own.host.units.map(({ part, name, figures }) => (
            <div key={part} className="table-losses">
              <Stepper
                label={`${name} (${figures})`}
                value={now.lost[part] ?? 0}
                most={figures}
                onChange={(lost) =>
                  report({ lost: { ...now.lost, [part]: clamp(lost || 0, 0, figures) } })
                }
              />
              <button
                type="button"
                aria-label={`${name} shaken`}
                aria-pressed={now.shaken.includes(part)}
                onClick={() => report({ shaken: toggled(now.shaken, part) })}
              >
                Shaken
              </button>
            </div>
          ))}
          <Tick
            isOn={now.hasLeaderFallen}
            onChange={(hasLeaderFallen) => report({ hasLeaderFallen })}
          >
            {own.host.wings[0]?.leader} has fallen
          </Tick>
        </section>
        <details>
          <summary>The table and its key</summary>
          <Plan battle={battle} picture={picture} />
          <Key table={battle.table} />
        </details>
        <div className="buttons">
          <button type="button" onClick={takeBack}>
            {latest ? `Take back turn ${latest.number}` : 'Put the opponent away'}
          </button>
          {!ending && (
            <button type="button" onClick={onEnd}>
              The fight is over
            </button>
          )}
          <button type="button" onClick={() => print()}>
            Print its card
          </button>
        </div>
      </div>
      <footer className="stack">
        {ending ? (
          <button type="button" className="primary" onClick={onEnd}>
            Go to the result
          </button>
        ) : (
          <>
            <Segments
              name="Your nearest figures are"
              options={RANGES}
              chosen={now.range}
              onChoose={(range) => report({ range })}
            />
            <Segments
              name="How it stands"
              options={STANDINGS}
              chosen={now.standing}
              onChoose={(standing) => report({ standing })}
            />
            <div className="buttons">
              <RollOrThrow
                die={die}
                label={`Roll turn ${turns.length + 1}`}
                onReply={(reply) =>
                  amend({
                    turns: [...turns, { ...now, roll: roll(reply, die, `turn ${turns.length}`) }],
                  })
                }
              />
            </div>
          </>
        )}
      </footer>
    </>
  );
}
