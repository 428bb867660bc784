import { factor, whole } from '../../../engine';

/** Printed: the moves of preparation, and those for which a retaken town must be held. */
export const PREPARATION = 3;
export const MOVES_TO_BREAK = 4;

export const LEVELS = { neutral: 3, unfriendly: 5, provocative: 6, war: 7 };
export const MOVES_A_QUARTER = { week: 13, day: 91 };
export const MOST_YEARS = 25;
export const MOST_MEN = 1_000_000;

export const FIGURES = {
  menPerTown: whole('Men in the field for each town owned', 1500, 100),
  garrison: whole('A town’s garrison', 300, 0),
  capitalGarrison: whole('A capital’s garrison', 1500, 0),
  recruits: whole('Percent of the full army recruited in three months of peace', 10, 0, 100),
  siege: whole('Moves of siege before a capital is stormed', 6, 0, 20),
  walls: factor('A capital’s garrison, when stormed', 2),
  trenches: factor('Besiegers, when attacked in their lines', 2),
  ambush: factor('Defenders in an ambush', 2),
  ambushLoss: whole('Percent lost by an army that is ambushed', 10, 0, 90),
  earthworks: factor('Defenders of a border town behind earthworks', 1.5),
  garrisons: factor('A strengthened garrison, besides its doubled numbers', 1.25),
  unprepared: factor('Unprepared defenders, until they counter-attack', 0.75),
  prepared: factor('Prepared defenders, under the printed word', 1.25),
  leastOdds: whole('The least chance in a battle, in percent', 5, 1, 50),
  loserLoss: whole('The loser’s losses, in percent of the smaller side', 35, 0, 100),
  winnerLoss: whole('The winner’s losses, in percent of the smaller side', 12, 0, 90),
  defeats: whole('Defeats after which an invading army gives up', 3, 1, 20),
  turnBack: factor('Odds at which an invader turns back to reopen its line', 1.5),
  longestWar: whole('Moves after which an invasion is given up', 30, 5, 500),
};

export const SWITCHES = {
  printedPrepared: { label: 'Read readiness 7–9 as printed: “prepared”', isOn: false },
};
