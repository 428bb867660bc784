import type { ReactNode } from 'react';
import { openDialog } from '../../store/play/dialogs';
import { useSaveStatus } from '../../store/autosave/autosave';
import { redo, undo } from '../../store/play/pace';
import {
  hasMap,
  hasTimeline,
  mayPlay,
  useOpenCampaign,
  useSession,
  useView,
} from '../../store/session/session';
import { closeTimeline, openTimeline } from '../../store/play/timeline';
import { Icon, IconButton, type IconName } from '../../controls/Icon';
import { focusHome } from '../../controls/keep-focus';
import { PaceControls } from '../../ui/tray/PaceControls';
import { useLayout } from '../browser/appearance';
import './header.css';
import { MenuButton } from './MenuButton';

const SAVING = { saved: 'Saved', saving: 'Saving…', unsaved: 'Not saved' };
/** Past this many, only the present phase is named, and the rest are dots. */
const MOST_PHASES_NAMED = 7;

export function Header(): ReactNode {
  const { isCompact, isBroad } = useLayout();
  const { name, game, screen } = useOpenCampaign();
  const isMapped = useSession(hasMap);
  const hasPast = useSession(hasTimeline);
  const view = useView();
  const seat = screen.seatOf?.(view);
  const isLookingBack = useSession((session) => session.isLookingBack);
  const canUndo = useSession((session) => mayPlay(session) && session.canUndo);
  const canRedo = useSession((session) => mayPlay(session) && session.canRedo);
  return (
    <header className="header on-wood">
      <button type="button" className="skip" onClick={focusHome}>
        Skip to play. The ? key lists the keys
      </button>
      <div className="masthead">
        <h1>{game.name}</h1>
        {isCompact ? <TurnName /> : <p className="campaign-name">{name}</p>}
        <SaveStatus />
        <IconButton icon="undo" label="Undo" data-repeats disabled={!canUndo} onClick={undo} />
        <IconButton icon="redo" label="Redo" data-repeats disabled={!canRedo} onClick={redo} />
        {!isCompact && (
          <>
            {seat && <Shortcut icon="seat" label={seat} onClick={() => openDialog('tool seat')} />}
            {hasPast && (
              <Shortcut
                icon="clock"
                label="Timeline"
                onClick={isLookingBack ? closeTimeline : openTimeline}
              />
            )}
          </>
        )}
        {(!isCompact || isBroad) && (
          <>
            <Shortcut icon="book" label="Rule book" onClick={() => openDialog('rules')} />
            <Shortcut icon="plus" label="Games" onClick={() => openDialog('new')} />
            <Shortcut icon="library" label="Library" onClick={() => openDialog('library')} />
          </>
        )}
        <MenuButton />
      </div>
      {isMapped && (
        <div className="standing">
          {!isCompact && <TurnName />}
          <Phases />
          <div className="tracks">
            <screen.Tracks />
          </div>
          {!isCompact && <PaceControls />}
        </div>
      )}
    </header>
  );
}

function Shortcut(props: { icon: IconName; label: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

function TurnName(): ReactNode {
  const { game } = useOpenCampaign();
  const { state } = useView();
  const [turn, date] = game.nameOfTurn(state, state.turn).split(' · ');
  return (
    <p className="turn-name">
      <strong>{turn}</strong> <span>{date}</span>
    </p>
  );
}

function Phases(): ReactNode {
  const { screen } = useOpenCampaign();
  const { state } = useView();
  const phases = screen.phasesOf(state);
  const isMany = phases.length > MOST_PHASES_NAMED;
  return (
    <ol className={isMany ? 'phases many' : 'phases'} aria-label="Phases">
      {phases.map(({ id, name }) => (
        <li key={id} aria-current={id === state.phase ? 'step' : undefined}>
          <span>{name}</span>
        </li>
      ))}
    </ol>
  );
}

function SaveStatus(): ReactNode {
  const { status } = useSaveStatus();
  const isElsewhere = useSession((session) => session.isElsewhere);
  return (
    <p className="save-status" data-status={isElsewhere ? 'elsewhere' : status}>
      {status === 'saved' && !isElsewhere && <Icon name="tick" />}
      {isElsewhere ? 'Looking on' : SAVING[status]}
    </p>
  );
}
