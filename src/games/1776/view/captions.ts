import { type Painter, write } from '../../../map/tiles/pen';
import { type Box, boxAbout, type Point } from '../../../terrain';
import { AREAS, spot } from './geography';

interface Caption {
  text: string;
  at: Point;
  hand: Parameters<typeof write>[3];
}

function onWater(text: string, at: string, size: number, turn = 0): Caption {
  return {
    text,
    at: spot(at),
    hand: { size, turn, colour: '#2f5058', isItalic: true, spacing: 0.06 },
  };
}

function onHills(text: string, at: string, turn: number): Caption {
  const hand = {
    size: 2.5,
    turn,
    colour: '#46301a',
    isItalic: true,
    halo: '#f4ebd0',
  };
  return { text, at: spot(at), hand };
}

const AREA_NAMES = AREAS.flatMap(({ name, caption, ink }) =>
  name.split(' ').map((word, row, { length }) => ({
    text: word.toUpperCase(),
    at: { x: caption.x, y: caption.y + 3.8 * (row - (length - 1) / 2) },
    hand: { size: 3.1, spacing: 0.12, colour: ink, halo: 'rgb(246 237 212 / 0.55)' },
  })),
);

const CAPTIONS: Caption[] = [
  ...AREA_NAMES,
  onWater('Lake Ontario', '43.62,78.25', 2.3, -0.08),
  onWater('Lake Erie', '42.15,81.3', 2.4, -0.42),
  onWater('Lake Huron', '44.6,82.4', 2.4, 1.1),
  onWater('The Atlantic Ocean', '34.05,75.95', 3.1, -0.85),
  onHills('Adirondacks', '44.35,74.45', -0.5),
  onHills('Alleghenies', '39.9,79', -1.05),
  onHills('Blue Ridge', '35.95,81.95', -0.72),
  {
    text: 'The chart of armies off the board',
    at: { x: 113.5, y: 141.2 },
    hand: { size: 2.7, isItalic: true },
  },
];

function roomFor({ text, at, hand }: Caption): Box {
  return boxAbout(at, text.length * hand.size * (hand.isItalic ? 0.45 : 0.82), hand.size * 1.2);
}

/** The ground under level lettering, which trees and town names keep off. */
export const LETTERED = CAPTIONS.filter(({ hand }) => Math.abs(hand.turn ?? 0) < 0.1).map(roomFor);

export const paintCaptions: Painter = ({ pen }) => {
  for (const { text, at, hand } of CAPTIONS) write(pen, text, at, hand);
};
