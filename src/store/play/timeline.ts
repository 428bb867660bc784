import { create } from 'zustand';
import { Lookback, type View, viewThen } from '../../engine';
import { stopAiming } from '../interface/aiming';
import { seek } from '../interface/focus';
import { standingOf, STILL, useSession } from '../session/session';
import { timeAtSpeed } from '../settings/settings';
import { fail, pause } from './pace';

interface TimelineState {
  firstTurn: number;
  lastTurn: number;
  isReplaying: boolean;
  isPresent: boolean;
  /** Whether the player has been in the fog and is now out of it, so that the two can be compared. */
  canCompare: boolean;
  /** What the player believed at the moment on show, while the two are compared. */
  belief: View | null;
}

/** How long a record with anything in it is shown in a replay, and the least at any speed. */
const REPLAY_STEP = 900;
const LEAST_REPLAY_STEP = 60;

export const useTimeline = create<TimelineState>(() => ({
  firstTurn: 1,
  lastTurn: 1,
  isReplaying: false,
  isPresent: true,
  canCompare: false,
  belief: null,
}));

let lookback: Lookback | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function openTimeline(): void {
  if (useSession.getState().isLookingBack) return;
  stopAiming();
  seek(null);
  pause();
  const { campaign } = useSession.getState();
  if (!campaign) return;
  lookback = new Lookback(campaign.play.timeline);
  useTimeline.setState({
    firstTurn: lookback.firstTurn,
    lastTurn: campaign.play.state.turn,
    isReplaying: false,
    isPresent: true,
    canCompare:
      !campaign.game.isFogged(campaign.play.state) &&
      campaign.play.journal.some(({ unseen }) => unseen),
    belief: null,
  });
  useSession.setState({ isLookingBack: true, asked: null, answered: null, halt: null });
}

export function closeTimeline(): void {
  stopReplay();
  lookback = undefined;
  const { campaign } = useSession.getState();
  if (campaign) useSession.setState({ ...standingOf(campaign), isLookingBack: false, beat: STILL });
}

/** Shows a moment of the past, and says how long what led to it needs. */
function showRecord(cursor: number, isReplay: boolean): number {
  const { campaign } = useSession.getState();
  if (!lookback || !campaign) return 0;
  const before = useSession.getState().view;
  try {
    lookback.moveTo(cursor);
  } catch (error) {
    fail(error, 'looking back');
    return 0;
  }
  const view = viewThen(campaign.play, lookback);
  const entries =
    isReplay && before?.journal === view.journal ? view.journal.slice(before.told, view.told) : [];
  const isEventful = entries.some((entry) => campaign.screen.pacing.holdFor(entry) > 0);
  const duration = isEventful ? Math.max(LEAST_REPLAY_STEP, timeAtSpeed(REPLAY_STEP)) : 0;
  useTimeline.setState({ isPresent: cursor === lookback.end });
  useSession.setState({ view, beat: { entries, duration: isReplay ? duration : 150 } });
  compare(useTimeline.getState().belief !== null);
  return duration;
}

export function compare(isOn: boolean): void {
  const { campaign } = useSession.getState();
  useTimeline.setState({
    belief: isOn && campaign && lookback ? viewThen(campaign.play, lookback, 'seat') : null,
  });
}

/** The morning of a turn; or past the last, the present. */
export function scrubTo(turn: number): void {
  stopReplay();
  if (lookback) showRecord(lookback.startOf(turn), false);
}

export function stopReplay(): void {
  clearTimeout(timer);
  useTimeline.setState({ isReplaying: false });
}

export function replay(): void {
  if (!lookback) return;
  if (lookback.cursor === lookback.end) scrubTo(lookback.firstTurn);
  useTimeline.setState({ isReplaying: true });
  const step = (): void => {
    const isOver = !lookback || lookback.cursor === lookback.end;
    if (!lookback || isOver || !useSession.getState().isLookingBack) return stopReplay();
    timer = setTimeout(step, showRecord(lookback.cursor + 1, true));
  };
  timer = setTimeout(step, 200);
}

/** Stops any replay, and gives the record that is on show. */
export function stopAtRecord(): number | undefined {
  stopReplay();
  return lookback?.cursor;
}

export function forgetLookback(): void {
  lookback = undefined;
}
