import type { Surprise } from '../../../battle';
import { capitalised, counted, listed, sentence, tellHouseRules } from '../../../engine';
import type { AmbushEntry, Order } from '../model/events';
import type { Ambush } from '../model/state';
import type { Reaction } from '../model/tables';
import { nameOfGroup, nameOfMan, nameOfPiece } from './names';
import { groundsOf } from './verdict';

type Told<Type> = Extract<AmbushEntry, { type: Type }>;

const ORDERED: Record<Order, string> = {
  advance: 'advance',
  fire: 'halt and fire',
  cover: 'take cover',
  close: 'close in',
  hold: 'stand fast',
};

const SURPRISED: Record<Surprise, string> = {
  'one-volley': 'They get off one volley before anyone can reply.',
  'two-volleys': 'The surprise is complete: two volleys before anyone can reply.',
  'seen-first': 'They are seen first, and get no free volley.',
};

const REACTED: Record<Reaction, string> = {
  'press-on': 'holds, and the men may press on',
  'go-to-ground': 'wavers, and the men go to ground',
  'fall-back': 'is shaken, and the men fall back',
  break: 'fails, and the men break and run',
};

const GROUP_REACTED: Record<Reaction, string> = {
  'press-on': 'fights on',
  'go-to-ground': 'goes to ground',
  'fall-back': 'falls back',
  break: 'slips away for good',
};

function someOf(figures: number, side: string): string {
  return counted(figures, `of ${side}`, `of ${side}`);
}

function fallenIn(state: Ambush, fallen: readonly string[]): string {
  if (fallen.length === 0) return 'Nobody is hit.';
  const { roll, figures, name } = state.scenario.advancing;
  const who =
    roll.length >= figures
      ? listed(fallen.map((id) => nameOfMan(state, id)))
      : someOf(fallen.length, name);
  return sentence(`${who} ${fallen.length === 1 ? 'falls' : 'fall'}`);
}

function tollOf({ killed, left }: { killed: number; left: number }): string {
  if (killed === 0) return 'none of the group falls';
  if (left === 0)
    return killed === 1 ? 'its last figure falls' : `its last ${counted(killed, 'figure')} fall`;
  return `${counted(killed, 'figure falls', 'figures fall')}, leaving ${left}`;
}

function tellTested(state: Ambush, { subject, figures, hasCannon }: Told<'tested'>): string {
  const piece = nameOfPiece(state, subject ?? '');
  const { name } = state.scenario.hidden;
  if (figures === 0) return `Nobody is hidden at ${piece}.`;
  if (hasCannon) return `Ambush! A light cannon of ${name} is hidden at ${piece}.`;
  const verb = figures === 1 ? 'is' : 'are';
  return `Ambush! ${capitalised(someOf(figures, name))} ${verb} hidden at ${piece}.`;
}

function tellHiddenVolley(state: Ambush, entry: Told<'hidden-volley'>): string {
  const group = nameOfGroup(state, entry.subject ?? '');
  const fires = entry.hasCannon ? 'fires its cannon' : 'fires';
  const how = ['', ' from hiding', ' again'][entry.volley] ?? '';
  return `${sentence(`${group} ${fires}${how}`)} ${fallenIn(state, entry.fallen)}`;
}

export function tell(state: Ambush, entry: AmbushEntry): string | null {
  const { advancing, hidden, objective } = state.scenario;
  const group = (): string => nameOfGroup(state, entry.subject ?? '');
  switch (entry.type) {
    case 'ordered':
      return `The order to ${advancing.name}: ${ORDERED[entry.order]}.`;
    case 'tested':
      return tellTested(state, entry);
    case 'guard':
      return `At ${objective.name} wait all the rest of ${hidden.name}: ${counted(entry.figures, 'figure')}${entry.hasCannon ? ', with a cannon' : ''}.`;
    case 'surprise':
      return SURPRISED[entry.outcome];
    case 'hidden-volley':
      return tellHiddenVolley(state, entry);
    case 'volley':
      return sentence(
        `${someOf(entry.firers, advancing.name)} ${entry.firers === 1 ? 'fires' : 'fire'} on ${group()}: ${tollOf(entry)}`,
      );
    case 'melee':
      return `Hand to hand with ${group()}, ${entry.men} against ${entry.killed + entry.left}: ${tollOf(entry)}. ${entry.fallen.length > 0 ? fallenIn(state, entry.fallen) : ''}`.trim();
    case 'reaction':
      return `The nerve of ${advancing.name} ${REACTED[entry.outcome]}.`;
    case 'hidden-reaction':
      return sentence(`${group()} ${GROUP_REACTED[entry.outcome]}`);
    case 'stalked':
      return sentence(`${group()} creeps after ${advancing.name}`);
    case 'end':
      return groundsOf(state, entry.ending);
    default:
      return tellHouseRules(entry);
  }
}
