import { command } from '../../../store/pace';
import type { View } from '../../../store/screen';
import { mayPlay, useTable, useView } from '../../../store/table';
import { useFocus } from '../../../store/focus';
import { create } from 'zustand';
import type { FlightEntry } from '../events';
import type { Man } from '../pieces';
import type { FlightCommand } from '../rules/commands';
import { awaitingOrders } from '../rules/council';
import type { Flight } from '../state';

export type FlightView = View<Flight, FlightEntry>;

export function useFlight(): Flight {
  return (useView() as FlightView).state;
}

export function send(order: FlightCommand): boolean {
  return command(order);
}

/** Whether a man's steered comrades follow when he is sent somewhere. */
export const useGrouping = create<{ withGroup: boolean }>(() => ({ withGroup: true }));

/** While play waits for orders: who can be given them, and whom a tap on the ground would move. */
export function useCouncil(): { men: Man[]; chosen: Man | undefined } {
  const state = useFlight();
  const isOpen = useTable((table) => mayPlay(table) && table.asked?.question.kind === 'choice');
  const selected = useFocus((focus) => focus.selected);
  const men = isOpen ? awaitingOrders(state) : [];
  return { men, chosen: men.find(({ id }) => id === selected) ?? men[0] };
}
