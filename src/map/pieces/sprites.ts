import type { Point } from '../../terrain';
import { PIECE_SIZES } from '../layout/sizes';
import { newPen, type Pen } from '../tiles/pen';
import type { Tag, Token } from './Piece';
import { plainFont, traceSymbol } from './trace';

export interface Sprite {
  image: HTMLCanvasElement;
  /** Where the piece's middle is on it. */
  hub: Point;
}

/** Room about a symbol for its flag and badges, in symbol widths. */
const BLEED = 0.3;
/** Strengths come and go through a long campaign. */
const MOST_KEPT = 2000;

// As in map.css, with lengths in CSS pixels.
const INK = '#2a1d10';
const SHADOW = { colour: '#0008', blur: 2, drop: 1.5 };
const GLOW = [
  { colour: '#c98a00', blur: 10, drop: 0 },
  ...Array.from({ length: 4 }, () => ({ colour: '#fff', blur: 4, drop: 0 })),
];
const TAG = { size: 11, height: 15, padding: 4.5, plain: '#fffaf0', players: '#f2b632' };

/** Pictures of the pieces at one size, each traced from its stencil when it is first seen. */
export class Sprites {
  private readonly kept = new Map<string, Sprite>();

  constructor(private readonly stencils: HTMLElement) {}

  forget(): void {
    this.kept.clear();
  }

  of(member: Member, symbol: number, density: number): Sprite {
    const { look, token, isSelected } = member;
    const key = token.tag || isSelected ? JSON.stringify([look, token.tag, isSelected]) : look;
    if (this.kept.size > MOST_KEPT) this.forget();
    const sprite = this.kept.get(key) ?? this.paint(member, symbol, density);
    this.kept.set(key, sprite);
    return sprite;
  }

  private paint({ look, token, isSelected }: Member, symbol: number, density: number): Sprite {
    const { across, down } = PIECE_SIZES[token.layer];
    const [width, height] = [across * symbol, down * symbol];
    const margin = BLEED * symbol + (token.tag || isSelected ? TAG.height : 0);
    const hub = {
      x: Math.ceil((width / 2 + margin) * density),
      y: Math.ceil((height / 2 + margin) * density),
    };
    const flat = newPen(2 * hub.x, 2 * hub.y);
    flat.setTransform(density, 0, 0, density, hub.x, hub.y);
    flat.translate(-width / 2, -height / 2);
    const stencil = this.stencils.querySelector<SVGSVGElement>(
      `[data-look="${CSS.escape(look)}"] > svg`,
    );
    if (stencil) traceSymbol(flat, stencil, width);

    // The shadow and the fading are the whole symbol's, and not each of its parts'.
    const pen = newPen(2 * hub.x, 2 * hub.y);
    pen.globalAlpha = Number(stencil?.getAttribute('opacity') ?? 1);
    const atRest = token.layer === 'counter' ? SHADOW : { colour: '#0000', blur: 0, drop: 0 };
    for (const { colour, blur, drop } of isSelected ? GLOW : [atRest]) {
      pen.shadowColor = colour;
      pen.shadowBlur = blur * density;
      pen.shadowOffsetY = drop * density;
      pen.drawImage(flat.canvas, 0, 0);
    }
    pen.globalAlpha = 1;
    pen.shadowColor = '#0000';
    pen.setTransform(flat.getTransform());
    const corner =
      token.layer === 'place' ? { x: 0.82 * width, y: 0.55 * height } : { x: 0.72 * width, y: -7 };
    if (token.tag) paintTag(pen, token.tag, corner);
    return { image: pen.canvas, hub };
  }
}

function paintTag(pen: Pen, { text, isPlayers }: Tag, { x, y }: Point): void {
  pen.font = plainFont(700, TAG.size);
  pen.roundRect(x, y, pen.measureText(text).width + 2 * TAG.padding, TAG.height, TAG.height / 2);
  pen.fillStyle = isPlayers ? TAG.players : TAG.plain;
  pen.fill();
  pen.strokeStyle = pen.fillStyle = INK;
  pen.stroke();
  pen.fillText(text, x + TAG.padding, y + TAG.size);
}

export interface Member {
  token: Token;
  /** In squares. */
  at: Point;
  look: string;
  isSelected: boolean;
}
