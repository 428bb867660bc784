import {
  DomEvent,
  DomUtil,
  Layer,
  type LeafletEventHandlerFnMap,
  type LeafletMouseEvent,
  point,
  type Point as Pixel,
} from 'leaflet';
import { between, type Point } from '../../terrain';
import { originAfter } from '../layout/coordinates';
import { PIECE_SIZES, symbolSize } from '../layout/sizes';
import { newPen } from '../tiles/pen';
import { pick, type Token } from './Piece';
import type { Member, Sprite, Sprites } from './sprites';

/** A point in squares, and the way from it in symbol widths. */
interface Stand {
  at: Point;
  offset: Point;
}

interface Glide {
  from: Stand;
  to: Stand;
  start: number;
  duration: number;
}

interface Mover extends Member {
  glide: Glide;
  sprite?: Sprite | undefined;
}

/** No symbol, with its flag and its tag, reaches farther from its middle. In symbol widths. */
const REACH = 2;

/** A canvas as large as the view, drawn again at each frame in which a piece or the map moves. */
export class CrowdLayer extends Layer {
  private readonly pen = newPen(1, 1);
  readonly canvas = this.pen.canvas;
  /** From the back to the front. */
  private movers: Mover[] = [];
  private counterSize = 1;
  /** The view as last drawn: its corner is in pixels at its zoom. */
  private drawn = { zoom: 0, corner: point(0, 0), symbol: 0, density: 0 };
  private frame = 0;
  /** While a zoom is animated, the last drawing is stretched along with the ground. */
  private isStretched = false;

  constructor(private readonly sprites: Sprites) {
    super();
    this.canvas.className = 'crowd leaflet-zoom-animated';
    this.on('click', (event) => this.click(event));
    this.on('mousemove', (event) => this.hover(event));
  }

  /** Whoever now stands elsewhere slides there, at an even pace, from where he has got to. */
  show(members: readonly Member[], counterSize: number, duration: number): void {
    const now = performance.now();
    const glides = new Map(this.movers.map(({ token, glide }) => [token.id, glide]));
    this.movers = members
      .map((member) => {
        const to = { at: member.at, offset: member.token.offset ?? { x: 0, y: 0 } };
        const last = glides.get(member.token.id) ?? { from: to, to, start: now, duration: 0 };
        const isBound = isSame(last.to.at, to.at) && isSame(last.to.offset, to.offset);
        const glide = isBound ? last : { from: standAt(last, now), to, start: now, duration };
        return { ...member, glide };
      })
      .sort((a, b) => heightOf(a) - heightOf(b) || a.at.y - b.at.y);
    this.counterSize = counterSize;
    this.drawSoon();
  }

  override onAdd(): this {
    this._map.getPane('markerPane')?.prepend(this.canvas);
    this.addInteractiveTarget(this.canvas);
    document.fonts.addEventListener('loadingdone', this.drawAfresh);
    return this;
  }

  override onRemove(): this {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    document.fonts.removeEventListener('loadingdone', this.drawAfresh);
    this.removeInteractiveTarget(this.canvas);
    this.canvas.remove();
    return this;
  }

  override getEvents(): Record<string, () => void> {
    const follow = (): void => {
      this.isStretched = false;
      this.stretch(this._map.getZoom(), this._map.getPixelOrigin());
      this.drawSoon();
    };
    const events: LeafletEventHandlerFnMap = {
      zoomanim: (event) => {
        this.isStretched = true;
        this.stretch(event.zoom, originAfter(this._map, event));
      },
      move: follow,
      moveend: follow,
      viewreset: follow,
    };
    return events as Record<string, () => void>;
  }

  private stretch(zoom: number, origin: Pixel): void {
    const by = 2 ** (zoom - this.drawn.zoom);
    DomUtil.setTransform(this.canvas, this.drawn.corner.multiplyBy(by).subtract(origin), by);
  }

  private readonly drawAfresh = (): void => {
    this.drawn.symbol = 0;
    this.drawSoon();
  };

  private drawSoon(): void {
    this.frame ||= requestAnimationFrame((now) => this.draw(now));
  }

  private draw(now: number): void {
    this.frame = 0;
    if (this.isStretched) return;
    this.coverView();
    const { pen, canvas } = this;
    const { symbol, density } = this.drawn;
    const reach = REACH * symbol * density;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const mover of this.movers) {
      const middle = this.middleOf(mover, now);
      // Copied to whole pixels, a sprite stays sharp, and costs least.
      const [x, y] = [Math.round(middle.x * density), Math.round(middle.y * density)];
      if (Math.min(x, y, canvas.width - x, canvas.height - y) < -reach) continue;
      const { image, hub } = (mover.sprite ??= this.sprites.of(mover, symbol, density));
      pen.drawImage(image, x - hub.x, y - hub.y);
    }
    if (this.movers.some(({ glide }) => now < glide.start + glide.duration)) this.drawSoon();
  }

  private coverView(): void {
    const map = this._map;
    const [zoom, size, density] = [map.getZoom(), map.getSize(), window.devicePixelRatio];
    const symbol = Math.round(symbolSize(2 ** zoom) * this.counterSize);
    if (symbol !== this.drawn.symbol || density !== this.drawn.density) {
      this.sprites.forget();
      for (const mover of this.movers) mover.sprite = undefined;
    }
    const corner = map.getPixelOrigin().add(map.containerPointToLayerPoint([0, 0]).round());
    this.drawn = { zoom, corner, symbol, density };
    this.stretch(zoom, map.getPixelOrigin());
    const { x: width, y: height } = size.multiplyBy(density).round();
    if (this.canvas.width === width && this.canvas.height === height) return;
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${size.x}px`, height: `${size.y}px` });
  }

  /** In CSS pixels from the corner of the view. */
  private middleOf({ glide }: Mover, now: number): Point {
    const { zoom, corner, symbol } = this.drawn;
    const { at, offset } = standAt(glide, now);
    return {
      x: at.x * 2 ** zoom + offset.x * symbol - corner.x,
      y: at.y * 2 ** zoom + offset.y * symbol - corner.y,
    };
  }

  private tokenUnder({ containerPoint }: LeafletMouseEvent): Token | undefined {
    const now = performance.now();
    const isUnder = (mover: Mover): boolean => {
      const { x, y } = this.middleOf(mover, now);
      const { across, down } = PIECE_SIZES[mover.token.layer];
      const half = this.drawn.symbol / 2;
      return (
        Math.abs(containerPoint.x - x) <= across * half &&
        Math.abs(containerPoint.y - y) <= down * half
      );
    };
    return this.movers.findLast(isUnder)?.token;
  }

  /** A click on a piece, or on a screen reader's button for one, is no click on the ground. */
  private click(event: LeafletMouseEvent): void {
    const isPointer = event.originalEvent.target === this.canvas;
    const token = isPointer && this.tokenUnder(event);
    if (token || !isPointer) DomEvent.stopPropagation(event);
    if (token) pick(token);
  }

  private hover(event: LeafletMouseEvent): void {
    const label = event.originalEvent.buttons === 0 ? this.tokenUnder(event)?.label : undefined;
    if (label === undefined) this.canvas.removeAttribute('title');
    else this.canvas.title = label;
  }
}

function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function standAt({ from, to, start, duration }: Glide, now: number): Stand {
  if (duration === 0 || now >= start + duration) return to;
  const share = Math.max(0, now - start) / duration;
  return { at: between(from.at, to.at, share), offset: between(from.offset, to.offset, share) };
}

function heightOf({ token }: Member): number {
  return token.layer === 'place' ? 0 : 1;
}
