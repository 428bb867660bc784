import { useEffect, useState } from 'react';
import type { Choice } from '../../../../contracts/setup';
import { messageOf } from '../../../../engine';
import { fetchScenario } from '../../../../store/library/new-campaign';
import type { Scenario } from '../..';

interface Survey {
  scenario?: Scenario;
  trouble?: string;
}

const TYPING_PAUSE = 200;

/** The chosen scenario. The last one stays, marked stale, until the next is ready. */
export function useSurvey(seed: string, choice: Choice): Survey & { isStale: boolean } {
  const [survey, setSurvey] = useState<Survey & { seed?: string; choice?: Choice }>({});
  useEffect(() => {
    let isWanted = true;
    let worker: Worker | undefined;
    const show = (found: Survey): void => {
      worker?.terminate();
      if (isWanted) setSurvey({ ...found, seed, choice });
    };
    const begin = (): void => {
      if (choice.file) {
        fetchScenario(choice.file).then(
          ({ scenario }) => show({ scenario: scenario as Scenario }),
          (error: unknown) => show({ trouble: messageOf(error) }),
        );
        return;
      }
      worker = new Worker(new URL('surveyor.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('message', ({ data }: MessageEvent<Survey>) => show(data));
      worker.addEventListener('error', () => show({ trouble: 'The preview could not be made.' }));
      worker.postMessage({ seed, plan: choice.plan }, []);
    };
    const timer = setTimeout(begin, TYPING_PAUSE);
    return (): void => {
      isWanted = false;
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [seed, choice]);
  return { ...survey, isStale: survey.seed !== seed || survey.choice !== choice };
}
