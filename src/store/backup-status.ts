import { askToPersist } from './persistence';

/** Called whenever something that the player did has been stored. */
export function noteChange(): void {
  askToPersist();
}
