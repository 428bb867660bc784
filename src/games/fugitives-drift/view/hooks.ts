import { create } from 'zustand';
import { useFocus } from '../../../store/interface/focus';
import { gameHooks } from '../../../store/play/game-hooks';
import { mayPlay, useSession } from '../../../store/session/session';
import { awaitingOrders, type Flight, type FlightCommand, type FlightEntry, type Man } from '..';

export const { useGameState: useFlight, send } = gameHooks<Flight, FlightEntry, FlightCommand>();

/** Whether a man's steered comrades follow when he is sent somewhere. */
export const useGrouping = create<{ withGroup: boolean }>(() => ({ withGroup: true }));

/** While play waits for orders: who can be given them, and whom a tap on the ground would move. */
export function useCouncil(): { men: Man[]; chosen: Man | undefined } {
  const state = useFlight();
  const isOpen = useSession(
    (session) => mayPlay(session) && session.asked?.question.kind === 'choice',
  );
  const selected = useFocus((focus) => focus.selected);
  const men = isOpen ? awaitingOrders(state) : [];
  return { men, chosen: men.find(({ id }) => id === selected) ?? men[0] };
}
