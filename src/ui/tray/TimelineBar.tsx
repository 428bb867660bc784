import type { ReactNode } from 'react';
import { capitalised } from '../../engine';
import { attempt } from '../../store/interface/notices';
import { branch } from '../../store/library/open-campaign';
import {
  closeTimeline,
  compare,
  replay,
  scrubTo,
  stopReplay,
  useTimeline,
} from '../../store/play/timeline';
import { useOpenCampaign, useView } from '../../store/session/session';
import { Icon } from '../../controls/Icon';

function branchWith(dice: 'same' | 'fresh'): void {
  void attempt('No branch was made.', async () => branch(dice));
}

export function TimelineBar(): ReactNode {
  const { firstTurn, lastTurn, isReplaying, isPresent, canCompare, belief } = useTimeline();
  const { state } = useView();
  const turnWord = capitalised(useOpenCampaign().game.turnWord);
  const moment = isPresent ? 'Now' : `${turnWord} ${state.turn}`;
  return (
    <section className="timeline" aria-label="Timeline">
      <div className="scrubber">
        <button type="button" onClick={isReplaying ? stopReplay : replay}>
          <Icon name={isReplaying ? 'pause' : 'play'} />
          {isReplaying ? 'Pause' : 'Replay'}
        </button>
        <input
          type="range"
          data-home
          autoFocus
          aria-label={turnWord}
          aria-valuetext={moment}
          min={firstTurn}
          max={lastTurn + 1}
          value={isPresent ? lastTurn + 1 : state.turn}
          onChange={({ target }) => scrubTo(target.valueAsNumber)}
        />
        <output>{moment}</output>
      </div>
      <div className="buttons">
        {canCompare && (
          <label className="tick">
            <input
              type="checkbox"
              checked={belief !== null}
              onChange={({ target }) => compare(target.checked)}
            />
            Beside what I believed
          </label>
        )}
        <button type="button" onClick={() => branchWith('same')}>
          Branch, same dice
        </button>
        <button type="button" onClick={() => branchWith('fresh')}>
          Branch, fresh dice
        </button>
        <button type="button" className="primary" onClick={closeTimeline}>
          Back to play
        </button>
      </div>
    </section>
  );
}
