import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';
import { LIMITS } from '../engine/limits';
import { freshSeed, readSeed } from '../files/seeds';
import { loadSetup } from '../games/views';
import { closeDialog, openDialog } from '../store/dialogs';
import { attempt } from '../store/library';
import { type Choice, type SetupProps, startChosen } from '../store/setup';
import { Modal } from '../ui/Modal';

function NoSetup(): ReactNode {
  return <p>The choice of scenarios could not be loaded. Start gives a generated frontier.</p>;
}

// This dialog is a way out of the failure screen, so it must not fail with its larger half.
const Setup = lazy<ComponentType<SetupProps>>(async () => ({
  default: await loadSetup().catch(() => NoSetup),
}));

export function NewCampaignDialog(): ReactNode {
  const [seed, setSeed] = useState(freshSeed);
  const [choice, setChoice] = useState<Choice>({ plan: '' });
  const [isStarting, setStarting] = useState(false);
  const start = async (then: () => void): Promise<void> => {
    setStarting(true);
    if (await attempt('No campaign was started.', async () => startChosen(readSeed(seed), choice)))
      then();
    setStarting(false);
  };
  return (
    <Modal title="New campaign" size="wide">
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
      <p className="small-print">
        The seed can be any word or number. The same seed gives the same map and the same dice, so a
        friend can play it too. Your present campaign stays in the library.
      </p>
      <Suspense>
        <Setup seed={seed} choice={choice} onChoose={setChoice} />
      </Suspense>
    </Modal>
  );
}
