import { createElement } from 'react';
import type { Tool } from '../contracts/screen';
import { lazyTool } from '../store/play/dialogs';
import type { Illustrator } from './illustrator';

/** For the menu of a game that keeps a diary. */
export function diaryTool(loadIllustrator: () => Promise<Illustrator>): Tool {
  const tool = lazyTool('diary', 'Diary and charts', async () => {
    const [{ DiaryDialog }, illustrator] = await Promise.all([
      import('./DiaryDialog'),
      loadIllustrator(),
    ]);
    return () => createElement(DiaryDialog, { illustrator });
  });
  return { ...tool, isReadOnly: true };
}
