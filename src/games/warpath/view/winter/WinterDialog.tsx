import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Fact, Facts } from '../../../../controls/Facts';
import { Form } from '../../../../controls/Form';
import { Modal } from '../../../../controls/Modal';
import { Select } from '../../../../controls/Select';
import {
  bandText,
  capitalised,
  counted,
  messageOf,
  nameOfDie,
  readThrow,
  signed,
} from '../../../../engine';
import { showRefusal } from '../../../../store/interface/notices';
import { closeDialog, openDialog } from '../../../../store/play/dialogs';
import { runTo, undo } from '../../../../store/play/pace';
import {
  type Campaign,
  type CampaignEntry,
  dateOf,
  endWar,
  faultInWintering,
  hasCommandRules,
  keepWinter,
  type Matter,
  mattersOf,
  menOnMap,
  Names,
  openSeason,
  ordersOfBattle,
  reworded,
  rolled,
  springAfter,
  standing,
  tracksOf,
  type Winter,
  winterNews,
  withTheRest,
} from '../..';
import { Preview } from '../shared/Preview';
import { send, useCampaign } from '../shared/hooks';
import { Rolls } from '../units/OrderOfBattleDialog';
import './winter.css';

export function WinterDialog(): ReactNode {
  const { state, journal } = useCampaign();
  const fault = faultInWintering(state);
  return (
    <Modal title="Winter quarters" size="wide">
      {fault ? <p className="empty">{fault}</p> : <Quarters state={state} journal={journal} />}
    </Modal>
  );
}

function Quarters({
  state,
  journal,
}: {
  state: Campaign;
  journal: readonly CampaignEntry[];
}): ReactNode {
  const { winter = {} } = state;
  const matters = mattersOf(state, journal);
  const isSettled = matters.every(({ key }) => key in winter);
  const settle = (key: string, result: Winter[string]): boolean =>
    send(keepWinter({ ...winter, [key]: result }));
  const begin = (): void => {
    if (!send(openSeason(journal))) return;
    closeDialog();
    runTo('end', { answersFirst: false });
  };
  const tables = [...new Map(matters.map(({ table }) => [table.id, table])).values()];
  return (
    <>
      <p>
        The war goes on next year, on this map, with these men. Roll each result, type your own
        throw, or pick one. All of it can be undone.
      </p>
      <div className="winter">
        {tables.map((table) => (
          <section key={table.id}>
            <h3>{table.name}</h3>
            {matters
              .filter((one) => one.table.id === table.id)
              .map((matter) => (
                <MatterRow
                  key={matter.key}
                  matter={matter}
                  result={winter[matter.key]}
                  onSettle={(result) =>
                    settle(
                      matter.key,
                      result ?? (withTheRest(state, [matter])[matter.key] as Winter[string]),
                    )
                  }
                />
              ))}
          </section>
        ))}
      </div>
      {isSettled && <Spring {...springAfter(state, matters)} journal={journal} />}
      <footer className="buttons winter-foot">
        {isSettled ? (
          <button type="button" className="primary" onClick={begin}>
            Begin the next season
          </button>
        ) : (
          <button
            type="button"
            className="primary"
            onClick={() => send(keepWinter(withTheRest(state, matters)))}
          >
            {state.winter ? 'Roll the rest' : 'Roll them all'}
          </button>
        )}
        {state.winter && (
          <button type="button" onClick={undo}>
            Undo
          </button>
        )}
        <button type="button" onClick={() => send(endWar()) && openDialog('end')}>
          End the war instead
        </button>
      </footer>
    </>
  );
}

interface MatterRowProps {
  matter: Matter;
  result: Winter[string] | undefined;
  /** With no result, the app rolls. */
  onSettle: (result?: Winter[string]) => boolean;
}

function MatterRow({ matter, result, onSettle }: MatterRowProps): ReactNode {
  const { name, table, modifiers: all } = matter;
  const [typed, setTyped] = useState<string>();
  const submit = (): void => {
    try {
      if (typed?.trim() && onSettle(rolled(matter, readThrow(table.die, typed))))
        setTyped(undefined);
    } catch (error) {
      showRefusal(messageOf(error));
    }
  };
  const rows = table.rows.map(
    (row, index) => [String(index + 1), `${bandText(row)}: ${row.text}`] as const,
  );
  return (
    <Form
      className="matter"
      aria-label={`${table.name}: ${name}`}
      isTyped={Boolean(typed?.trim())}
      onSubmit={submit}
    >
      <p>
        {name}{' '}
        <small>
          {all.map((one) => `${signed(one.value)} to the roll: ${one.name}`).join('; ')}
        </small>
      </p>
      <input
        aria-label="Your own throw"
        placeholder={nameOfDie(table.die)}
        inputMode="numeric"
        autoComplete="off"
        maxLength={12}
        value={typed ?? result?.roll ?? ''}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={submit}
      />
      <Select
        isBare
        label="Result"
        value={String(result?.row ?? '')}
        options={result ? rows : [['', 'Not yet rolled'], ...rows]}
        onChange={(row) => onSettle({ roll: null, row: Number(row) })}
      />
      {!result && (
        <button type="button" onClick={() => onSettle()}>
          Roll
        </button>
      )}
    </Form>
  );
}

function Spring({
  state,
  news,
  journal,
}: ReturnType<typeof springAfter> & { journal: readonly CampaignEntry[] }): ReactNode {
  const names = new Names(state, journal);
  const { labels } = names;
  const { settlements, tribes } = tracksOf(state);
  const [shown] = useState(state.scenario);
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    page.current?.scrollIntoView({ block: 'start' });
  }, []);
  return (
    <section ref={page} className="spring" aria-label="The next season">
      <h3>{dateOf(state, state.turn + 1)}</h3>
      <Preview
        scenario={shown}
        ruins={state.places.filter(({ status }) => status !== 'standing')}
      />
      <div className="stack">
        <p>{news && winterNews(names, news).join(' ')}</p>
        <Facts>
          <Fact
            name={capitalised(labels.crown)}
          >{`${menOnMap(state, 'crown')} men, in ${counted(standing(state, 'settlement').length, labels.settlement, labels.many.settlement)} and ${counted(standing(state, 'fort').length, labels.fort, labels.many.fort)}. To win, ${hasCommandRules(state) ? 'settle at least' : 'beat'} ${counted(tribes.needed, `risen ${labels.tribe}`)}.`}</Fact>
          <Fact
            name={capitalised(labels.nations)}
          >{`${menOnMap(state, 'nations')} ${labels.warriors}, in ${counted(standing(state, 'village').length, labels.village, labels.many.village)}. To win, take ${counted(settlements.needed, labels.settlement, labels.many.settlement)}.`}</Fact>
        </Facts>
        <p className="small-print">
          {reworded(
            state.scenario,
            'Whatever is rolled, two thirds of the settlements and villages will stand, and no more than a third of the tribes keep a treaty.',
          )}
        </p>
      </div>
      <details>
        <summary>The order of battle</summary>
        <Rolls orders={ordersOfBattle(names, journal, false)} />
      </details>
    </section>
  );
}
