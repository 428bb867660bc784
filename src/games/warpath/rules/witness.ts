import type { Occasion, Question } from '../../../engine/questions';
import { isOwnTable } from '../../../engine/rule-set';
import type { CampaignEntry } from '../events';
import type { Campaign } from '../state';
import { bodyById, courierById } from './lookup';
import { canSee, isFogged, isFriend, isHisOwn, seesCourier, showsHimself } from './sight';

// Rule book: Fog of war.

/** Where his own force would roll, he chooses. */
const CHOSEN = new Set([
  'neighbours',
  'encounter',
  'territory',
  'after-raid',
  'after-victory',
  'after-defeat',
]);

/** The player's own doings, and what is addressed to him. */
const ALWAYS_SEEN: ReadonlySet<CampaignEntry['type']> = new Set([
  'dawn',
  'end',
  'choice',
  'seated',
  'heard',
  'report',
  'options',
  'camped',
  'note',
  'edited',
  'renamed',
  'rules-changed',
  'own-row',
  'played-on',
]);

function seesRoll(state: Campaign, id: string, { subject, square }: Occasion): boolean {
  if (id === 'options' || isOwnTable(id)) return true;
  if (id === 'fight') return canSee(state, square);
  if (id === 'courier') return seesCourier(state, courierById(state, subject));
  // To be asked whether he notices an enemy would tell him that there is one.
  if (id.startsWith('spot-') || id === 'rising' || id === 'target') return false;
  return canSee(state, square) && isFriend(state, bodyById(state, subject));
}

export function frame(state: Campaign, question: Question): Question {
  if (question.kind === 'choice') return question;
  if (CHOSEN.has(question.id) && isHisOwn(state, bodyById(state, question.subject))) {
    return { ...question, isHis: true };
  }
  if (!isFogged(state) || seesRoll(state, question.id, question)) return question;
  const offer = question.kind === 'roll' ? question.briefing?.tabletop : undefined;
  const isAskedFor = offer === 'taken' || (offer === 'offered' && state.tabletop.unseen);
  return isAskedFor ? question : { ...question, isHidden: true, isHis: false };
}

export function sees(state: Campaign, entry: CampaignEntry): boolean {
  if (ALWAYS_SEEN.has(entry.type)) return true;
  const subject = bodyById(state, entry.subject);
  const isFriendly = (id: string): boolean => isFriend(state, bodyById(state, id));
  const isInSight = canSee(state, entry.square);
  switch (entry.type) {
    case 'roll':
      return seesRoll(state, entry.table, entry);
    case 'deal':
    case 'delivered':
    case 'courier-turned':
      return false;
    case 'result':
    case 'fight':
    case 'called-off':
    case 'commander-fell':
    case 'besieged':
    case 'siege-lifted':
    case 'place-lost':
      return isInSight;
    case 'moved':
      if (!subject) return seesCourier(state, courierById(state, entry.subject));
      if (isFriend(state, subject)) return isInSight || canSee(state, entry.from);
      return isInSight && 'order' in subject && showsHimself(state, subject);
    case 'encounter':
      return isInSight && entry.noticed.some(isFriendly);
    case 'trespass':
      return isInSight && (isFriend(state, subject) || entry.village === state.seat?.nation);
    case 'courier-met':
      return (
        isInSight &&
        (isFriendly(entry.party) || seesCourier(state, courierById(state, entry.subject)))
      );
    case 'courier-sent':
    case 'dispatched':
      return isInSight && isFriendly(entry.from);
    case 'joined':
      return isInSight && isFriendly(entry.into);
    case 'broke-up':
    case 'orders-failed':
      return (
        isInSight &&
        (state.seat?.known.forces.some(({ id }) => id === entry.subject) ||
          isFriend(state, subject))
      );
    default:
      return isInSight && isFriend(state, subject);
  }
}
