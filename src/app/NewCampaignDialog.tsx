import { type ReactNode, useState } from 'react';
import { LIMITS } from '../engine/limits';
import { freshSeed, readSeed } from '../files/seeds';
import { startCampaign } from '../store/campaigns';
import { closeDialog, openDialog } from '../store/dialogs';
import { attempt } from '../store/library';
import { Modal } from '../ui/Modal';

export function NewCampaignDialog(): ReactNode {
  const [seed, setSeed] = useState(freshSeed);
  const [isStarting, setStarting] = useState(false);
  const start = async (then: () => void): Promise<void> => {
    setStarting(true);
    if (await attempt('No campaign was started.', async () => startCampaign(readSeed(seed))))
      then();
    setStarting(false);
  };
  return (
    <Modal title="New campaign">
      <p>
        The seed can be any word or number. The same seed gives the same map and the same dice, so a
        friend can play it too. Your present campaign stays in the library.
      </p>
      <form
        className="buttons"
        onSubmit={(event) => {
          event.preventDefault();
          void start(closeDialog);
        }}
      >
        <label className="field">
          Seed
          <input
            value={seed}
            maxLength={LIMITS.seedLength}
            onChange={({ target }) => setSeed(target.value)}
          />
        </label>
        <button type="submit" className="primary" disabled={isStarting}>
          Start
        </button>
        <button
          type="button"
          disabled={isStarting}
          onClick={() => void start(() => openDialog('tool seat'))}
        >
          Start, and take a seat…
        </button>
      </form>
    </Modal>
  );
}
