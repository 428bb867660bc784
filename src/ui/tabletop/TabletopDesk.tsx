import { type ReactNode, useRef, useState } from 'react';
import { type Briefing, briefingOf, type TabletopCommand } from '../../battle';
import type { ContestResult } from '../../engine';
import { askIf, hasTypedWork } from '../../store/interface/typed-work';
import { closeDialog, leaveDialog } from '../../store/play/dialogs';
import { acknowledgeUnseenResult } from '../../store/play/fights';
import { answer, backToDice, command } from '../../store/play/pace';
import { useSession } from '../../store/session/session';
import type { Square } from '../../terrain';
import { Modal } from '../../controls/Modal';
import type { BriefingSheet } from './briefing-sheet';
import { BriefingPage } from './BriefingPage';
import { Printout } from './Printout';
import { RATIO_FAULT, RatioField, ratioIn } from './RatioField';
import { ResultForm } from './ResultForm';
import { useTabletop } from './rule';

export interface OpenFight {
  briefing: Briefing;
  square: Square;
}

/** The dialog for the open fight. A game gives it a `TabletopDesk`, with a briefing in its own words. */
export function FightDialog({
  children,
}: {
  children: (fight: OpenFight) => ReactNode;
}): ReactNode {
  const question = useSession((session) => session.asked?.question);
  const briefing = question && briefingOf(question);
  const square = question?.square ?? null;
  return (
    <Modal title="Fight it on the table" size="wide">
      {briefing && square !== null ? (
        children({ briefing, square })
      ) : (
        <p className="empty">No fight is waiting.</p>
      )}
    </Modal>
  );
}

function report(result: ContestResult): void {
  answer({ by: 'table', result });
  acknowledgeUnseenResult();
  closeDialog();
}

function leaveToDice(): void {
  if (backToDice()) closeDialog();
}

export function TabletopDesk({
  briefing,
  sheet,
}: {
  briefing: Briefing;
  sheet: BriefingSheet;
}): ReactNode {
  const { ratio } = useTabletop();
  const { armies } = sheet;
  const form = useRef<HTMLFormElement>(null);
  const page = <BriefingPage briefing={briefing} sheet={sheet} ratio={ratio} />;
  const goToResult = (): void => {
    form.current?.querySelector('input')?.focus();
    form.current?.scrollIntoView();
  };

  return (
    <>
      <Tools onResult={goToResult} />
      {page}
      <Printout armies={armies}>{page}</Printout>
      <ResultForm ref={form} briefing={briefing} armies={armies} onResult={report}>
        <button type="button" onClick={leaveDialog}>
          Not yet
        </button>
        <button type="button" onClick={() => askIf(hasTypedWork('dialog'), leaveToDice)}>
          Use dice after all
        </button>
      </ResultForm>
    </>
  );
}

function Tools({ onResult }: { onResult: () => void }): ReactNode {
  const tabletop = useTabletop();
  const [typed, setTyped] = useState(String(tabletop.ratio));
  const change = (text: string): void => {
    setTyped(text);
    const ratio = ratioIn(text);
    if (ratio === undefined || ratio === tabletop.ratio) return;
    const order: TabletopCommand = { type: 'tabletop', tabletop: { ...tabletop, ratio } };
    command(order);
  };
  return (
    <div className="buttons table-tools">
      {ratioIn(typed) === undefined ? (
        <p className="table-fault" role="alert">
          {RATIO_FAULT}
        </p>
      ) : (
        <p className="small-print">The campaign waits for the result, for weeks if need be.</p>
      )}
      <RatioField typed={typed} onChange={change} />
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <button type="button" onClick={onResult}>
        Go to the result
      </button>
    </div>
  );
}
