import { briefingOf } from '../battle/odds';
import type { TabletopCommand } from '../battle/tabletop';
import type { Reply } from '../engine/answers';
import type { Command } from '../engine/game';
import type { Playthrough } from '../engine/playthrough';
import type { Question } from '../engine/questions';
import { messageOf, Refusal } from '../engine/refusal';
import { freshSeed } from '../files/seeds';
import { stopAiming } from './aiming';
import { advanceToNextViews } from './beats';
import { type Goal, goalFrom, type GoalName, haltFor } from './goals';
import { keep } from './keeping';
import { notify, showRefusal, withdrawRefusal } from './notices';
import { isPassing, rollRoutine } from './routine';
import { loadChildGame, type Scene, sceneOf } from './scene';
import type { View } from './screen';
import { rollsByItself, timeAtSpeed } from './settings';
import { mayPlay, type Sitting, standingOf, STILL, type TableState, useTable } from './table';
import { enteredFor } from './tally';
import { throwOrRoll, typeThrow, waitingThrow } from './throw-box';
import { viewNow } from './views';

/** How long a throw or a deal lies on the tray before its effect shows, in milliseconds. */
const DWELL = { roll: 1000, deal: 1500, choice: 0, tally: 0 };
/** At the fastest speed, how long play may keep the page from drawing. */
const BREATH = 30;

/** Counts runs, so that one that has been paused or replaced knows to end. */
let currentRun = 0;

export function isOnTabletop({ asked }: TableState): boolean {
  return asked !== null && briefingOf(asked.question)?.tabletop === 'taken';
}

/** What he has entered, or else whatever the app gives. Nothing, if his entry is refused. */
function readyReply(question: Question): Reply | undefined {
  if (question.kind === 'tally') return { by: 'tally', counts: enteredFor(question) };
  return question.kind === 'roll' ? throwOrRoll(waitingThrow, question.table.die) : { by: 'app' };
}

/** What the red button does to a waiting question. */
export function answerAsReady(): void {
  const { asked } = useTable.getState();
  const reply = asked && readyReply(asked.question);
  if (reply) answer(reply);
}

/** Runs play toward a goal. A question that is waiting is answered as the red button would. */
export function runTo(name: GoalName, { answersFirst = true } = {}): void {
  const table = useTable.getState();
  if (!table.sitting || !mayPlay(table) || table.finished) return;
  if (isOnTabletop(table)) {
    return notify({
      text: 'The campaign is waiting for the result from your table.',
      tone: 'good',
    });
  }
  const waiting = answersFirst ? table.asked?.question : undefined;
  const reply = waiting && readyReply(waiting);
  if (waiting && !reply) return;
  void drive(table.sitting, goalFrom(sceneOf(table.sitting), name), reply);
}

/** Answers the waiting question, and goes on toward the goal that it interrupted. */
export function answer(reply: Reply): void {
  const table = useTable.getState();
  const { sitting, asked, goal } = table;
  if (!sitting || !asked || !mayPlay(table)) return;
  withdrawRefusal();
  void drive(sitting, goal ?? goalFrom(sceneOf(sitting), 'end'), reply);
}

/** Takes the waiting fight off the player's table. Says whether it did. */
export function backToDice(): boolean {
  const order: TabletopCommand = { type: 'to-table', isOnTable: false };
  return command(order);
}

export function pause(): void {
  const { sitting, isRunning } = useTable.getState();
  if (sitting && isRunning) stop(sitting, { beat: STILL });
  else useTable.setState({ goal: null });
}

/** Ends any run without touching the campaign, as when another is put on the table. */
export function abandonRun(): void {
  currentRun++;
}

export function undo(): void {
  intervene('an undo', (play) => play.undo());
}

export function redo(): void {
  intervene('a redo', (play) => play.redo());
}

export function takeFreshDice(): void {
  intervene('fresh dice', (play) => play.freshDice(freshSeed()));
}

/** Says whether it was obeyed. A refusal is shown to the player. */
export function command(order: Command): boolean {
  return intervene(JSON.stringify(order), (_, scene) => scene.play.command(order));
}

/** Pauses play to change the campaign out of turn. */
export function intervene(
  during: string,
  change: (campaign: Playthrough, scene: Scene) => unknown,
): boolean {
  const table = useTable.getState();
  if (!table.sitting || !mayPlay(table)) return false;
  const { sitting } = table;
  withdrawRefusal();
  try {
    change(sitting.play, sceneOf(sitting));
    stop(sitting, { beat: { entries: [], duration: 200 }, answered: null });
    awaitChild(sitting);
    return true;
  } catch (error) {
    recover(sitting, error, during);
    return false;
  }
}

/** An undo can lead back into a child game whose code this page has not yet fetched. */
function awaitChild(sitting: Sitting): void {
  const { child } = sitting.play;
  if (!child || sceneOf(sitting) !== sitting) return;
  loadChildGame(child.game).then(
    () => intervene('opening a skirmish', () => undefined),
    (error: unknown) =>
      notify({ text: `The skirmish could not be opened. ${messageOf(error)}`, tone: 'bad' }),
  );
}

function stop(sitting: Sitting, changes: Partial<TableState> = {}): void {
  abandonRun();
  keep();
  useTable.setState({
    ...standingOf(sitting),
    goal: null,
    halt: null,
    isRunning: false,
    ...changes,
  });
}

/** A refusal changes nothing. Anything else may have left the state half changed, so it is dropped. */
function recover(sitting: Sitting, error: unknown, during: string): void {
  if (error instanceof Refusal) {
    showRefusal(error.message);
    return stop(sitting);
  }
  fail(error, during);
  sitting.play.revert();
}

export function fail(error: unknown, during: string): void {
  abandonRun();
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const failure = { message: messageOf(error), stack, during };
  useTable.setState({ failure, goal: null, isRunning: false, isLookingBack: false });
}

/** Leaves the failure screen, at the last good moment or one answer before it. */
export function resume(afterUndo: boolean): void {
  const { sitting, isElsewhere } = useTable.getState();
  if (!sitting) return;
  try {
    if (afterUndo && !isElsewhere) sitting.play.undo();
    stop(sitting, { failure: null, answered: null, beat: STILL });
  } catch (error) {
    fail(error, 'going back');
  }
}

async function drive(sitting: Sitting, goal: Goal, firstReply: Reply | undefined): Promise<void> {
  const run = ++currentRun;
  stopAiming();
  typeThrow(waitingThrow, '');
  useTable.setState({ goal, isRunning: true, halt: null, asked: null });
  let breathedAt = performance.now();
  try {
    for (const wait of steps(sitting, goal, firstReply)) {
      if (wait === 0 && performance.now() - breathedAt < BREATH) continue;
      await new Promise((wake) => setTimeout(wake, wait));
      breathedAt = performance.now();
      if (run !== currentRun) return;
    }
  } catch (error) {
    recover(sitting, error, `play, from the reply ${JSON.stringify(firstReply ?? null)}`);
  }
}

/** Plays toward a goal, giving the time to wait after each thing that it shows. */
function* steps(sitting: Sitting, goal: Goal, firstReply: Reply | undefined): Generator<number> {
  const scene = sceneOf(sitting);
  const { play, game } = scene;
  if (firstReply) yield* answerAndShow(sitting, firstReply);
  else yield* advanceAndShow(scene);

  while (!play.finished) {
    if (play.question?.isHidden) {
      play.answer({ by: 'app' });
      yield show(scene, viewNow(scene));
      continue;
    }
    if (isPassing(play)) {
      rollRoutine(play);
      yield show(scene, viewNow(scene));
      continue;
    }
    if (play.question) {
      if (goal.name === 'roll') return stop(sitting);
      if (play.question.isHis || !rollsByItself(game.id, play.question.id))
        return stop(sitting, { goal });
      yield* answerAndShow(sitting, { by: 'app' });
      continue;
    }
    const halt = haltFor(scene, goal);
    if (halt !== undefined) return stop(sitting, { halt });
    yield* advanceAndShow(scene);
  }
  stop(sitting);
}

function* answerAndShow(sitting: Sitting, reply: Reply): Generator<number> {
  const { view, asked } = standingOf(sitting);
  if (!asked) return;
  const scene = sceneOf(sitting);
  const answered = { ...asked, answer: scene.play.answer(reply) };
  rollRoutine(scene.play);
  keep();
  useTable.setState({ view, answered, canUndo: true, canRedo: false });
  yield timeAtSpeed(DWELL[asked.question.kind]);
  yield show(scene, viewNow(scene));
}

function* advanceAndShow(scene: Scene): Generator<number> {
  const { turn } = scene.play.state;
  const views = advanceToNextViews(scene);
  if (scene.play.state.turn !== turn) keep();
  if (views.length === 0) yield 0;
  for (const view of views) yield show(scene, view);
}

/** Shows a view, and says how long its events need. */
function show({ screen }: Scene, view: View): number {
  // When the fog lifts, the journal is another, and only its last entry is new.
  const before = useTable.getState().view;
  const entries = view.journal.slice(
    before?.journal === view.journal ? before.told : view.told - 1,
    view.told,
  );
  const holds = entries.map((entry) => screen.pacing.holdFor(entry));
  const duration = timeAtSpeed(Math.max(0, ...holds));
  useTable.setState({ view, beat: { entries, duration } });
  return duration;
}
