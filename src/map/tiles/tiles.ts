import { DomUtil, Layer, type LeafletEventHandlerFnMap, type Point } from 'leaflet';
import type { AsyncTilePainter, TilePainter } from '../../contracts/backdrop';
import { type Box, distance, overlaps, widened } from '../../terrain';
import { originAfter, pixelsInView, scaled } from '../layout/coordinates';

/**
 * In CSS pixels: multiples of 8 are whole on every common screen. Each tile laps over the next, so
 * that no seam opens while they are stretched.
 */
const TILE = 256;
const LAP = 8;
/** The time for printing in a frame. A map that has only just been laid is hurried. */
const MILLISECONDS = { usual: 8, hurried: 50 };
/** Enough to keep a worker busy, and few enough that a pan leaves it no stale work. */
const MOST_AWAITED = 3;
/** The zoom at which the blank paper is cut. */
const PAPER_ZOOM = 6;

interface Tile {
  box: Box;
  /** Absent while a worker is printing it. */
  canvas?: HTMLCanvasElement;
}

/** The tiles printed from one plate, for one zoom. */
interface Printing {
  painter: TilePainter | AsyncTilePainter;
  zoom: number;
  density: number;
  element: HTMLElement;
  tiles: Map<string, Tile>;
}

/**
 * Canvas tiles printed for the exact zoom, pixel for pixel. Leaflet's own GridLayer prints only at
 * whole zooms and stretches the tiles between them, which blurs the linework and shows the joins.
 * The map's `data-printed` says whether they cover the view.
 */
export class BackdropTiles extends Layer {
  /** The last is current. An earlier one stays beneath it until it has covered the view. */
  private printings: Printing[] = [];
  private readonly blank = stretchable();
  private paper: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  private painter: TilePainter | AsyncTilePainter | undefined;
  private frame = 0;
  private isZooming = false;
  private hasCovered = false;

  /** Makes ready for a new plate. On paper of the same size, the old map shows in the meantime. */
  layPaper(paper: Box): void {
    if (JSON.stringify(paper) !== JSON.stringify(this.paper)) this.discard(this.printings);
    this.paper = paper;
    this.painter = undefined;
    const sheet = DomUtil.create('div', 'blank-paper');
    setBox(sheet, scaled(paper, 2 ** PAPER_ZOOM));
    this.blank.replaceChildren(sheet);
    this.report(false);
    this.follow();
  }

  printFrom(painter: TilePainter | AsyncTilePainter): void {
    this.painter = painter;
    this.follow();
  }

  override onAdd(): this {
    this._map.getPane('tilePane')?.append(this.blank);
    return this;
  }

  override onRemove(): this {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.blank.remove();
    this.discard(this.printings);
    return this;
  }

  override getEvents(): Record<string, () => void> {
    const events: LeafletEventHandlerFnMap = {
      zoomstart: () => (this.isZooming = true),
      zoomanim: (event) => this.stretch(event.zoom, originAfter(this._map, event)),
      zoomend: () => (this.isZooming = false),
      move: () => this.follow(),
      moveend: () => {
        this.isZooming = false;
        this.follow();
      },
      viewreset: () => this.follow(),
    };
    return events as Record<string, () => void>;
  }

  private follow(): void {
    if (!this._map) return;
    this.stretch(this._map.getZoom(), this._map.getPixelOrigin());
    this.printSoon();
  }

  private printSoon(): void {
    this.frame ||= requestAnimationFrame(() => this.printMissing());
  }

  private stretch(zoom: number, origin: Point): void {
    for (const layer of [{ element: this.blank, zoom: PAPER_ZOOM }, ...this.printings]) {
      DomUtil.setTransform(layer.element, origin.multiplyBy(-1), 2 ** (zoom - layer.zoom));
      layer.element.classList.toggle('true-size', zoom === layer.zoom);
    }
  }

  /** Prints outward from the middle of the view, a few tiles a frame, so that panning stays smooth. */
  private printMissing(): void {
    this.frame = 0;
    if (!this.painter) return;
    const printing = this.currentPrinting(this.painter);
    const { tiles, zoom, density } = printing;
    // Far into a pinch or a flight, these tiles would be many and soon thrown away.
    if (zoom - this._map.getZoom() > 1) return;
    const scale = 2 ** zoom * density;
    const side = Math.round(TILE * density);
    const view = pixelsInView(this._map, scale);

    for (const [key, { canvas, box }] of tiles) {
      if (!canvas || overlaps(box, widened(view, 2 * side))) continue;
      canvas.remove();
      tiles.delete(key);
    }
    const wanted = tilesAbout(view, side).filter((box) => overlaps(box, scaled(this.paper, scale)));
    const start = performance.now();
    for (const box of wanted.filter((it) => !tiles.has(keyOf(it)))) {
      if ([...tiles.values()].filter(({ canvas }) => !canvas).length >= MOST_AWAITED) break;
      const isHurried = !this.hasCovered && overlaps(box, view);
      if (performance.now() > start + MILLISECONDS[isHurried ? 'hurried' : 'usual']) {
        this.printSoon();
        break;
      }
      this.printTile(printing, box);
    }
    const isCovered = wanted.every((box) => !overlaps(box, view) || tiles.get(keyOf(box))?.canvas);
    if (isCovered) this.discard(this.printings.slice(0, -1));
    this.hasCovered ||= isCovered;
    this.report(isCovered);
  }

  private printTile(printing: Printing, box: Box): void {
    const { painter, zoom, density, element, tiles } = printing;
    const lap = Math.round(LAP * density);
    const lapped = { ...box, right: box.right + lap, bottom: box.bottom + lap };
    const lay = (canvas: HTMLCanvasElement): void => {
      setBox(canvas, scaled(lapped, 1 / density));
      element.append(canvas);
      tiles.set(keyOf(box), { box, canvas });
    };
    const printed = painter(lapped, 2 ** zoom * density);
    if (!(printed instanceof Promise)) return lay(printed);
    tiles.set(keyOf(box), { box });
    void printed.then((canvas) => {
      if (!this.printings.includes(printing)) return;
      lay(canvas);
      this.printSoon();
    });
  }

  private currentPrinting(painter: TilePainter | AsyncTilePainter): Printing {
    const zoom = this._map.getZoom();
    const density = window.devicePixelRatio;
    const last = this.printings.at(-1);
    const isFitting = this.isZooming || (last?.zoom === zoom && last.density === density);
    if (last?.painter === painter && isFitting) return last;
    const printing: Printing = { painter, zoom, density, element: stretchable(), tiles: new Map() };
    this._map.getPane('tilePane')?.append(printing.element);
    this.discard(this.printings.slice(1, -1));
    this.printings.push(printing);
    this.stretch(zoom, this._map.getPixelOrigin());
    return printing;
  }

  private discard(stale: readonly Printing[]): void {
    for (const { element } of stale) element.remove();
    this.printings = this.printings.filter((printing) => !stale.includes(printing));
  }

  private report(isCovered: boolean): void {
    const { dataset } = this._map.getContainer();
    if (dataset.printed !== String(isCovered)) dataset.printed = String(isCovered);
  }
}

function stretchable(): HTMLElement {
  const element = DomUtil.create('div', 'printing leaflet-layer leaflet-zoom-animated');
  element.ariaHidden = 'true';
  return element;
}

function setBox({ style }: HTMLElement, { left, top, right, bottom }: Box): void {
  style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
}

function keyOf({ left, top }: Box): string {
  return `${left},${top}`;
}

/** Those in view, from the middle outward, and then those that a pan would soon show. */
function tilesAbout(view: Box, side: number): Box[] {
  const near = widened(view, 0.75 * side);
  const tiles: Box[] = [];
  for (let top = Math.floor(near.top / side) * side; top < near.bottom; top += side) {
    for (let left = Math.floor(near.left / side) * side; left < near.right; left += side) {
      tiles.push({ left, top, right: left + side, bottom: top + side });
    }
  }
  const middle = { x: (view.left + view.right - side) / 2, y: (view.top + view.bottom - side) / 2 };
  const remoteness = ({ left, top }: Box): number => distance({ x: left, y: top }, middle);
  const isSeen = (tile: Box): number => Number(overlaps(tile, view));
  return tiles.sort((a, b) => isSeen(b) - isSeen(a) || remoteness(a) - remoteness(b));
}
