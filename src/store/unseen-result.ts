import { notify } from './notices';
import { useTable } from './table';

/** A fight that the seat could not see changes nothing on the screen, so its result is acknowledged. */
export function acknowledgeUnseenResult(): void {
  const { sitting } = useTable.getState();
  if (!sitting?.screen.isFogged?.(sitting.play.state)) return;
  if (!sitting.play.journal.findLast(({ type }) => type === 'result')?.unseen) return;
  notify({
    text: 'The result is recorded. It was out of your sight, so your map will show it only when word reaches you.',
    tone: 'good',
  });
}
