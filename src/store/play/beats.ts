import { type Play, type View, viewNow } from '../../engine';
import type { Scene } from '../session/scene';
import { stopsForRoutine } from '../settings/settings';

/**
 * Runs on as far as the next thing to be seen, and gives the views to show in turn. An impulse's
 * moves make one view, and whatever comes of them another, so no result shows ahead of its cause.
 */
export function advanceToNextViews(scene: Scene): View[] {
  const { play, game, screen } = scene;
  const start = play.journal.length;
  const hasEventsSince = (index: number): boolean =>
    play.journal.slice(index).some(({ type }) => type !== 'roll');
  for (;;) {
    const [task] = play.state.queue;
    const role = task && screen.pacing.roleOf?.(task);
    const hasMoves = hasEventsSince(start);
    if (!task || (hasMoves && (role === 'impulse' || game.opens(task))))
      return [viewNow(scene.play)];

    const moves = hasMoves && role !== 'travel' ? [viewNow(scene.play)] : [];
    const before = play.journal.length;
    play.advance();
    rollRoutine(play);
    const isEventful = role !== 'travel' && hasEventsSince(before);
    if (isEventful) return [...moves, viewNow(scene.play)];
    if (play.question) return moves;
    if (!hasEventsSince(start)) return [];
  }
}

/** Whether the open question is one that the app rolls without stopping or showing the dice. */
export function isPassing({ game, question }: Play): boolean {
  return question?.isRoutine === true && !stopsForRoutine(game.id);
}

export function rollRoutine(play: Play): void {
  while (isPassing(play)) play.answerInPassing();
}
