import { losesEntry, tellMisfit } from '../engine/misfit';
import { Playthrough } from '../engine/playthrough';
import type { Child, Misfit } from '../engine/runner';
import { positionIn } from '../files/formats';
import { loadGame } from '../games/list';
import { adopt, nameWith } from './campaigns';
import { attempt } from './library';
import { notify } from './notices';
import { type Sitting, useTable } from './table';

async function playByItself({ name, play }: Sitting, child: Child): Promise<void> {
  const timeline = { position: positionIn(child), prelude: child.journal, records: [], cursor: 0 };
  const skirmish = new Playthrough(await loadGame(child.game), play.seed, timeline);
  await adopt({ name: nameWith(name, 'skirmish'), fromSeed: false, play: skirmish });
}

function tell(sitting: Sitting, misfit: Misfit): void {
  if (misfit.isByCommand && !losesEntry(misfit)) return;
  const { child } = misfit;
  const action = child && {
    label: 'Keep the skirmish as its own game',
    run: (): void =>
      void attempt('The skirmish was not opened.', async () => playByItself(sitting, child)),
  };
  notify({ text: tellMisfit(misfit), tone: 'plain', action });
}

/** Opening, undo, redo and commands all start the open step again. None may drop anything unsaid. */
export function watchForMisfits(): void {
  const told = new WeakSet<Misfit>();
  useTable.subscribe(({ sitting, scene }) => {
    for (const misfit of [sitting?.play.misfit, scene?.play.misfit]) {
      if (!sitting || !misfit || told.has(misfit)) continue;
      told.add(misfit);
      tell(sitting, misfit);
    }
  });
}
