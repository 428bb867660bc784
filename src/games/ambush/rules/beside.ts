import { choose, consult, LIMITS, modifiers, NOWHERE, Refusal, type Step } from '../../../engine';
import type { Ambush, RuleContext } from '../model/state';
import type { Size, TaskOf } from '../model/tasks';
import { asked } from './cover';
import { finish } from './ending';
import { checkedName } from './piece-names';
import { forSteadiness } from './reaction';

// Rule book: Cover and surprise; Reaction.
// Beside real figures: the player moves and fires on a real table, and the app keeps the cover.

const SHARES = [
  { id: 'none', text: 'None', share: 0 },
  { id: 'tenth', text: 'A tenth', share: 10 },
  { id: 'quarter', text: 'A quarter', share: 25 },
  { id: 'third', text: 'A third', share: 33 },
  { id: 'half', text: 'Half', share: 50 },
  { id: 'most', text: 'Three quarters', share: 75 },
  { id: 'own-rules', text: 'Skip: I use my own rules', share: null },
];

export function callPiece(state: Ambush, size: Size, name: string): void {
  if (state.queue[0]?.step !== 'watch' || state.called) {
    throw new Refusal('Finish with the last piece of cover first.');
  }
  if (state.tested.length >= LIMITS.places) {
    throw new Refusal(`A table holds ${LIMITS.places} pieces of cover at most.`);
  }
  state.called = { size, name: checkedName(state, name) };
}

export function renamePiece(state: Ambush, id: string, name: string): void {
  const piece = state.tested.find((one) => one.id === id);
  if (!piece) throw new Refusal('No such piece of cover has been tested.');
  piece.name = checkedName(state, name, piece);
}

/** Waits for a piece to be called. Left alone, it closes the game. */
export function* watch(context: RuleContext): Step {
  const { state, next } = context;
  if (state.called) {
    const piece = `piece-${state.tested.length + 1}`;
    next({ step: 'turn' }, { step: 'test', piece, ...state.called }, { step: 'watch' });
    state.called = null;
    return;
  }
  yield* choose('watch', [{ id: 'finish', text: 'Finish the game' }], NOWHERE);
  finish(context, 'closed');
}

/** Only the player knows what the volleys cost, and is asked. Even a break leaves the end to the player. */
export function* ownReaction(
  { state, record }: RuleContext,
  { piece }: TaskOf<'own-reaction'>,
): Step {
  const tested = state.tested.find(({ id }) => id === piece);
  if (!tested) return;
  const occasion = { subject: piece, square: null };
  const options = SHARES.map(({ id, text }) => ({ id, text }));
  const chosen = yield* choose('losses', options, occasion);
  const { text = '', share = null } = SHARES.find(({ id }) => id === chosen) ?? {};
  if (share === null) return;
  const { outcome, note } = yield* consult(
    state.scenario.tables.reaction,
    asked(state, piece),
    modifiers([`for losing ${text.toLowerCase()}`, share], forSteadiness(state)),
  );
  tested.reaction = { roll: note.roll, modifier: note.modifier, outcome };
  record({ type: 'reaction', ...occasion, outcome });
}
