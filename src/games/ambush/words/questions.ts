import { capitalised, type Question, type Table, tablesIn } from '../../../engine';
import type { Ambush } from '../model/state';
import { HOW_MANY } from '../rules/cover';
import { nameOf, nameOfGroup, nameOfPiece } from './names';

export function questionsOf({ scenario }: Ambush): Pick<Table, 'id' | 'name' | 'source'>[] {
  return [...tablesIn(scenario), HOW_MANY];
}

export function explain(state: Ambush, question: Question): { title: string; why: string } {
  const { advancing, objective } = state.scenario;
  const subject = question.subject ?? '';
  if (question.kind !== 'roll') {
    const seen = state.groups.map(
      ({ id, figures, hasCannon }) =>
        `${nameOfGroup(state, id)}, ${hasCannon ? 'with a cannon' : `${figures} strong`}`,
    );
    const outlook =
      seen.length > 0
        ? `In sight: ${seen.join('; ')}.`
        : `For ${advancing.name}, making for ${objective.name}.`;
    const pinned = state.isPinned
      ? ' The men have gone to ground. They may fire, but not move.'
      : '';
    return { title: 'Your orders?', why: outlook + pinned };
  }
  const piece = nameOfPiece(state, subject);
  const cover = `${capitalised(piece)}: now within musket range. Is anyone there?`;
  const blow = `${capitalised(nameOf(state, subject))}, against ${nameOf(state, question.about ?? '')}.`;
  const whys: Record<string, string> = {
    'small-cover': cover,
    'large-cover': cover,
    surprise: `Someone is hidden at ${piece}. How many volleys do they get at ${advancing.name}?`,
    reaction: `The nerve of ${advancing.name} is tested. Low is good.`,
    'fire-open': blow,
    'fire-cover': blow,
    melee: blow,
  };
  return { title: question.table.name, why: whys[question.id] ?? question.table.when };
}
