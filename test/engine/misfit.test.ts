import { describe, expect, it } from 'vitest';
import { copyOf, Playthrough, tellMisfit } from '../../src/engine';
import { loadGame } from '../../src/registry/games';
import { campaignWhere, inSkirmish, reopened } from '../files/campaigns';

const ambush = await loadGame('ambush');

/** As if it had been stored under other rules, which `change` describes. */
function storedWith(play, change) {
  const timeline = copyOf(play.timeline);
  change(timeline.position);
  return new Playthrough(play.game, play.seed, timeline);
}

describe('a reopened step', () => {
  it('that asks what was waiting keeps its skirmish, and says nothing', async () => {
    const again = await reopened(inSkirmish(ambush).host);
    expect([again.misfit, again.child.game]).toEqual([null, 'ambush']);
  });

  it.each([
    ['another question', (position) => (position.waiting = 'after-raid')],
    ['a fight between others', (position) => (position.fighters[0] = 'force-99')],
  ])('that asks %s sets the skirmish aside whole, and says so', (_, change) => {
    const { host } = inSkirmish(ambush);
    const play = storedWith(host, change);
    expect(play.child).toBeUndefined();
    expect(play.misfit.child).toEqual(copyOf(host.child));
    expect(tellMisfit(play.misfit)).toMatch(/A rule has changed.*skirmish .* is set aside/);
    // Until the player does something, what is stored still holds it.
    expect(play.timeline.position.child).toEqual(copyOf(host.child));
  });

  it('never gives a result from the table to another question', () => {
    const play = storedWith(
      campaignWhere(({ question }) => question.id === 'after-raid'),
      (position) => {
        const fight = campaignWhere(({ question }) => question.id === 'fight');
        const result = { winner: 'crown', losses: [null, null], fallen: [] };
        position.pending = [fight.answer({ by: 'table', result })];
      },
    );
    expect(play.misfit.answers).toMatchObject([{ type: 'result' }]);
    expect(tellMisfit(play.misfit)).toContain('What you entered from your table');
  });

  it('leaves what can be redone', () => {
    const undone = campaignWhere(({ question }) => question.id === 'fight');
    undone.undo();
    const play = storedWith(undone, (position) => (position.waiting = 'another'));
    expect(play.misfit).not.toBeNull();
    expect([play.timeline.records, play.canRedo]).toEqual([copyOf(undone.timeline.records), true]);
  });
});
