import { type ReactNode, useEffect } from 'react';
import { useFocus } from '../../store/interface/focus';
import { useSpoken } from '../../store/interface/voice';
import { useDialog } from '../../store/play/dialogs';
import { mayPlay, useOpenCampaign, useSession, useView } from '../../store/session/session';
import { changeSettings, useSettings } from '../../store/settings/settings';

function markSeen(id: string): void {
  const { hintsSeen } = useSettings.getState();
  if (!hintsSeen.includes(id)) changeSettings({ hintsSeen: [...hintsSeen, id] });
}

export function Hints(): ReactNode {
  const { hints, reword } = useOpenCampaign().screen;
  const { state } = useView();
  const seen = useSettings((settings) => settings.hintsSeen);
  // Some hints are answered by picking a piece.
  useFocus((focus) => focus.selected);
  const hint = useSession((session) =>
    mayPlay(session)
      ? hints.find(({ id, isDue }) => !seen.includes(id) && isDue(session))
      : undefined,
  );
  useEffect(() => {
    if (!hint) return undefined;
    const putAway = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && useDialog.getState().open === null) markSeen(hint.id);
    };
    const { scene } = useSession.getState();
    const entries = scene?.play.journal.length ?? 0;
    // Once he has played on, or given an order, he has no more need of it.
    const unsubscribe = useSession.subscribe(({ isRunning }) => {
      if (isRunning || (scene?.play.journal.length ?? 0) > entries) markSeen(hint.id);
    });
    addEventListener('keydown', putAway, true);
    return () => {
      unsubscribe();
      removeEventListener('keydown', putAway, true);
    };
  }, [hint]);
  const text = hint ? (reword?.(state, hint.text) ?? hint.text) : '';
  useSpoken(text);
  if (!hint) return null;
  return (
    <aside className="hint" aria-label="Hint">
      <p>{text}</p>
      {hint.action && (
        <button type="button" onClick={hint.action.run}>
          {hint.action.label}
        </button>
      )}
      <button type="button" onClick={() => markSeen(hint.id)}>
        Got it
      </button>
    </aside>
  );
}
