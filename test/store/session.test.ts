import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openApp, withoutAPage } from './app';

withoutAPage();

const partiesIn = ({ forces }) => forces.filter(({ kind }) => kind === 'warriors');

/** A new campaign of seed 3, at its first question. */
async function begun() {
  const app = await openApp();
  app.changeSettings({ speed: 'instant' });
  await app.startCampaign('3');
  await app.whenSaved();
  const session = () => app.useSession.getState();
  const stopped = async () => {
    await vi.waitFor(() => expect(session().isRunning).toBe(false), {
      interval: 2,
      timeout: 20_000,
    });
    await app.whenSaved();
  };
  const run = async (goal) => {
    app.runTo(goal);
    await stopped();
  };
  return {
    ...app,
    session,
    stopped,
    run,
    asked: () => session().asked?.question.id,
    async runDays(days) {
      const { game, play } = session().campaign;
      const tables = ['rising', 'target', 'fight', ...Object.keys(play.state.scenario.tables)];
      app.setRollsByItself(game.id, tables, true);
      while (play.state.turn < days || play.state.queue[0].step !== 'dawn') await run('turn');
    },
    storedState: async () => (await app.readCampaign(session().campaign.id)).play.state,
  };
}

describe('play', () => {
  it('waits at each question, and undo and redo go back and forth between them', async () => {
    const app = await begun();
    expect([app.asked(), app.session().canUndo]).toEqual(['rising', false]);
    app.answer({ by: 'name', winner: 'village-2' });
    await app.stopped();
    expect([app.asked(), app.session().asked.question.subject]).toEqual(['target', 'village-2']);
    app.undo();
    expect([app.asked(), app.session().canRedo]).toEqual(['rising', true]);
    app.redo();
    expect([app.asked(), app.session().canRedo]).toEqual(['target', false]);
  });

  it('goes on past the tables that roll by themselves, and no others', async () => {
    const app = await begun();
    app.setRollsByItself('warpath', ['target'], true);
    await app.run('end');
    expect(app.asked()).toBe('siege');
    expect(partiesIn(app.session().view.state)).toHaveLength(1);
  });

  it('says why it has stopped at the end of a day', async () => {
    const app = await begun();
    await app.runDays(1);
    expect([app.session().halt, app.session().view.state.turn]).toEqual(['The day is over.', 1]);
  });

  it.each(['pause', 'undo'])('that runs by itself stands still after a %s', async (how) => {
    const app = await begun();
    await app.runDays(1);
    app.changeSettings({ speed: 'steady' });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { play } = app.session().campaign;
    app.runTo('end');
    await vi.advanceTimersByTimeAsync(8000);
    expect([app.session().isRunning, play.state.turn > 1]).toEqual([true, true]);
    app[how]();
    const stopped = structuredClone(play.journal);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([app.session().isRunning, play.journal]).toEqual([false, stopped]);
  });

  it('tells of a command that is refused, and changes nothing', async () => {
    const app = await begun();
    const before = structuredClone(app.session().view.state);
    expect(app.command({ type: 'leave-seat' })).toBe(false);
    expect(app.told()).toBe('You have no seat to leave.');
    expect([app.session().view.state, app.session().canUndo]).toEqual([before, false]);
  });

  it('drops the half-done work of a rule that throws, and goes on from before it', async () => {
    const app = await begun();
    app.intervene('a test', (play) => {
      play.state.places[0].name = 'Spoilt';
      throw new Error('A bug');
    });
    expect(app.session().failure).toMatchObject({ message: 'A bug', during: 'a test' });
    expect(app.command({ type: 'take-seat', nation: null, fog: true })).toBe(false);
    app.resume(false);
    expect([app.session().failure, app.asked()]).toEqual([null, 'rising']);
    expect(app.session().view.state.places[0].name).not.toBe('Spoilt');
  });

  it('shows a seat only what it knows, and never its hidden rolls', async () => {
    const app = await begun();
    app.command({ type: 'take-seat', nation: null, fog: true });
    expect(app.asked()).toBeUndefined();
    await app.run('roll');
    const { view, campaign } = app.session();
    expect([app.asked(), view.eyes, partiesIn(view.state)]).toEqual(['news', 'seat', []]);
    expect(partiesIn(campaign.play.state)).toHaveLength(1);
  });
});

describe('autosave', () => {
  it('stores each answer, and each undo', async () => {
    const app = await begun();
    await app.run('roll');
    await app.run('roll');
    expect(await app.storedState()).toEqual(app.session().campaign.play.state);
    expect(partiesIn(await app.storedState())).toHaveLength(1);
    app.undo();
    await app.whenSaved();
    expect(partiesIn(await app.storedState())).toEqual([]);
  });

  it('says when storage is full, and catches up when there is room', async () => {
    const app = await begun();
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await app.run('roll');
    expect(app.useSaveStatus.getState()).toEqual({
      status: 'unsaved',
      trouble: 'The browser’s storage is full.',
    });
    full.mockRestore();
    await app.run('roll');
    expect(app.useSaveStatus.getState()).toEqual({ status: 'saved', trouble: null });
    expect(await app.storedState()).toEqual(app.session().campaign.play.state);
  });
});

describe('the timeline', () => {
  it('shows the past without changing it, and takes no orders meanwhile', async () => {
    const app = await begun();
    await app.runDays(4);
    app.openTimeline();
    app.scrubTo(2);
    expect([app.session().view.state.turn, app.session().campaign.play.state.turn]).toEqual([2, 4]);
    expect(app.command({ type: 'edit', edit: { kind: 'note', text: 'Rain.' } })).toBe(false);
    app.closeTimeline();
    expect(app.session().view.state.turn).toBe(4);
  });

  it('branches into a new campaign, and leaves the first in the library', async () => {
    const app = await begun();
    await app.runDays(4);
    const first = app.session().campaign;
    app.openTimeline();
    app.scrubTo(2);
    await app.branch('same');
    await app.whenSaved();
    expect(app.session().campaign.name).toBe(`${first.name} (from day 2)`);
    expect((await app.storedState()).turn).toBe(2);
    expect((await app.readCampaign(first.id)).play.state.turn).toBe(4);
  });
});

describe('the library', () => {
  const cards = async (app) => (await app.listCampaigns()).map(({ card }) => card);

  it('renames the open campaign, and refuses a blank name', async () => {
    const app = await begun();
    const { id } = app.session().campaign;
    await app.rename(id, '  The long war ');
    await expect(app.rename(id, ' ')).rejects.toThrow('from 1 to 200 characters');
    expect([app.session().campaign.name, (await cards(app))[0].name]).toEqual([
      'The long war',
      'The long war',
    ]);
  });

  it('opens another when the open campaign is deleted, and can bring that back', async () => {
    const app = await begun();
    const { id, name } = app.session().campaign;
    await app.duplicate(id);
    await app.discard(id);
    expect(app.session().campaign.name).toBe(`${name} (copy)`);
    expect((await cards(app)).filter(({ deletedAt }) => deletedAt)).toMatchObject([{ name }]);
    await app.bringBack(id);
    expect((await cards(app)).map(({ deletedAt }) => deletedAt)).toEqual([null, null]);
  });
});
