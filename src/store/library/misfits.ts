import { type Child, losesEntry, type Misfit, Playthrough, tellMisfit } from '../../engine';
import { positionIn } from '../../files';
import { loadGame } from '../../registry/games';
import { attempt, notify } from '../interface/notices';
import type { OpenCampaign } from '../session/scene';
import { useSession } from '../session/session';
import { adopt, nameWith } from './open-campaign';

async function playByItself({ name, play }: OpenCampaign, child: Child): Promise<void> {
  const timeline = { position: positionIn(child), prelude: child.journal, records: [], cursor: 0 };
  const skirmish = new Playthrough(await loadGame(child.game), play.seed, timeline);
  await adopt({ name: nameWith(name, 'skirmish'), fromSeed: false, play: skirmish });
}

function tell(campaign: OpenCampaign, misfit: Misfit): void {
  if (misfit.isByCommand && !losesEntry(misfit)) return;
  const { child } = misfit;
  const action = child && {
    label: 'Keep the skirmish as its own game',
    run: (): void =>
      void attempt('The skirmish was not opened.', async () => playByItself(campaign, child)),
  };
  notify({ text: tellMisfit(misfit), tone: 'plain', action });
}

/** Opening, undo, redo and commands all start the open step again. None may drop anything unsaid. */
export function watchForMisfits(): void {
  const told = new WeakSet<Misfit>();
  useSession.subscribe(({ campaign, scene }) => {
    for (const misfit of [campaign?.play.misfit, scene?.play.misfit]) {
      if (!campaign || !misfit || told.has(misfit)) continue;
      told.add(misfit);
      tell(campaign, misfit);
    }
  });
}
