import { whole } from '../../../engine';

export const FIGURES = {
  move: whole('A move, in inches', 6, 1, 24),
  rush: whole('Extra inches when closing in', 3, 0, 24),
  musket: whole('Musket range, in inches', 12, 3, 36),
  overshoot: whole('Extra inches that a surprise volley carries', 3, 0, 24),
  aim: whole('Added to each shot of the advancing side on “Halt and fire”', 1, 0, 5),
  cannonDice: whole('Dice that a cannon throws', 4, 1, 20),
  crew: whole('Figures in a cannon’s crew', 2, 1, 10),
  steadiness: whole('Taken off the advancing side’s reaction', 50, 0, 100),
  sheltered: whole('Taken off it as well when most are in cover', 10, 0, 100),
  outgunned: whole('Firers to each of its figures that make a group test', 3, 1, 120),
  shock: whole('Added to a group’s reaction after hand to hand', 25, 0, 100),
  daylight: whole('Moves until nightfall', 22, 1, 200),
};

export const SWITCHES = {
  cannon: { label: 'A 20 for large cover is a concealed cannon', isOn: true },
};
