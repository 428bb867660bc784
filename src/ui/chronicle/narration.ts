import { briefingOf } from '../../battle';
import type { Asked } from '../../contracts/screen';
import {
  capitalised,
  CARD,
  cardScoring,
  counted,
  isBare,
  linesOf,
  nameOfDie,
  signed,
  totalOf,
} from '../../engine';
import { hush, say } from '../../store/interface/voice';
import { type SessionState, useSession } from '../../store/session/session';
import { cardName } from '../dice/PlayingCard';
import { scoreOf } from '../dice/RollNote';

/** While play runs, one line is said in this many milliseconds: about the time that it takes. */
const BREATH = 4000;
/** When more lines than this wait to be said, the oldest are left to the chronicle. */
const MOST_WAITING = 12;

function ended(words: string): string {
  return /[.?!…]$/.test(words) ? words : `${words}.`;
}

function joined(parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? ended(part.trim()) : [])).join(' ');
}

function wordsOfQuestion({ question, title, why }: Asked, hasDefault: boolean): string {
  let how = question.kind === 'deal' ? 'Deal the cards' : 'Report on the tray';
  if (question.kind === 'choice') {
    how = hasDefault ? question.options.map(({ text }) => text).join(', or ') : '';
  } else if (question.kind === 'roll') {
    const { table, modifiers, isForPlayer } = question;
    const briefing = briefingOf(question);
    const total = totalOf(modifiers);
    how = table.die === CARD ? 'Draw a card' : `Roll ${nameOfDie(table.die)}`;
    if (total !== 0) how += `, at ${signed(total)}`;
    if (isForPlayer && !briefing) how = 'You choose: pick a row';
    if (briefing?.tabletop === 'taken') how = 'Enter the result from your table';
  }
  return joined([title, why, how]);
}

function wordsOfAnswer({ answered, scene, view }: SessionState): string {
  if (!answered || !scene || !view) return '';
  const { question, answer } = answered;
  if (answer.type === 'deal') {
    const card = answer.cards[answer.among.indexOf(answer.winner)];
    const name = capitalised(scene.game.nameOf(view, answer.winner));
    return card ? `${name} drew the ${cardName(card)}.` : `${name} is named.`;
  }
  if (answer.type !== 'roll' || question.kind !== 'roll') return '';
  const { table } = question;
  const score =
    table.die === CARD && answer.roll !== null
      ? `the ${cardName(cardScoring(answer.roll))}`
      : scoreOf(answer);
  const row = isBare(table) ? undefined : table.rows[answer.row - 1];
  return ended(capitalised(row ? `${score}: ${row.text}` : score));
}

/** Tells a screen reader of each question, the player's own throws, and what came of them. */
class Narrator {
  /** How much of the journal has been gathered. */
  private heard = 0;
  private waiting: string[] = [];
  private passedOver = 0;
  /** The question last said. An order or an edit asks it afresh, which is no news. */
  private question = '';
  private isAnswering = false;
  private timer: ReturnType<typeof setInterval> | undefined;

  follow(session: SessionState, before: SessionState): void {
    const { scene, view, answered, isRunning, isLookingBack } = session;
    if (!scene || !view) return;
    const isAnother = scene.play !== before.scene?.play;
    if (isAnother || isLookingBack || before.isLookingBack) this.startAt(view.told);
    // When the fog lifts, the journal is another, and only its last entry is new.
    else if (view.eyes !== before.view?.eyes) this.startAt(Math.max(0, view.told - 1));
    if (isAnother || view.eyes !== before.view?.eyes) hush();
    if (view.told < this.heard) {
      this.startAt(view.told);
      if (session.canRedo) say('Undone.');
    }

    if (isRunning && !before.isRunning) {
      this.isAnswering = before.asked !== null;
      this.question = '';
      this.timer = setInterval(() => this.sayNext(), BREATH);
    }
    if (this.isAnswering && answered !== before.answered) {
      this.isAnswering = false;
      say(wordsOfAnswer(session));
    }
    if (isRunning) return;
    this.rest();
    if (!isLookingBack) this.sayAll(session, before);
  }

  rest(): void {
    clearInterval(this.timer);
  }

  private startAt(told: number): void {
    this.heard = told;
    this.waiting = [];
    this.passedOver = 0;
    this.question = '';
  }

  private gather({ scene, view }: SessionState): void {
    if (!scene || !view || view.told === this.heard) return;
    const teller = scene.game.teller(view.state, view.journal);
    const lines = linesOf(view.journal, teller, this.heard, view.told).map(({ text }) => text);
    const all = [...this.waiting, ...lines].filter((line, at, told) => line !== told[at - 1]);
    this.heard = view.told;
    this.waiting = all.slice(-MOST_WAITING);
    this.passedOver += all.length - this.waiting.length;
  }

  private sayNext(): void {
    this.gather(useSession.getState());
    say(this.waiting.shift() ?? '');
  }

  private sayAll(session: SessionState, before: SessionState): void {
    const { asked, halt, scene, view } = session;
    this.gather(session);
    const isOnPage = view !== null && scene?.screen.page?.isShown(view.state) === true;
    const question = asked ? wordsOfQuestion(asked, !isOnPage) : '';
    const pause = asked || session.finished ? null : (halt ?? 'Paused');
    say(
      joined([
        this.passedOver > 0 && `The chronicle has ${counted(this.passedOver, 'more line')}`,
        ...this.waiting,
        before.isRunning && pause,
        question !== this.question && question,
      ]),
    );
    this.startAt(this.heard);
    this.question = question;
  }
}

/** Gives a way to stop. */
export function narrate(): () => void {
  const narrator = new Narrator();
  narrator.follow(useSession.getState(), useSession.getInitialState());
  const unsubscribe = useSession.subscribe((session, before) => narrator.follow(session, before));
  return () => {
    unsubscribe();
    narrator.rest();
  };
}
