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
/** The time for painting in a frame. A map that has only just been laid is hurried. */
const MILLISECONDS = { usual: 8, hurried: 50 };
/** Enough to keep a worker busy, and few enough that a pan leaves it no stale work. */
const MOST_AWAITED = 3;
/** The zoom at which the blank paper is cut. */
const PAPER_ZOOM = 6;

interface Tile {
  box: Box;
  /** Absent while a worker is painting it. */
  canvas?: HTMLCanvasElement;
}

/** The tiles made by one painter, for one zoom. */
interface TileSet {
  painter: TilePainter | AsyncTilePainter;
  zoom: number;
  density: number;
  element: HTMLElement;
  tiles: Map<string, Tile>;
}

/**
 * Canvas tiles painted for the exact zoom, pixel for pixel. Leaflet's own GridLayer paints only at
 * whole zooms and stretches the tiles between them, which blurs the linework and shows the joins.
 * The map's `data-painted` says whether they cover the view.
 */
export class BackdropTiles extends Layer {
  /** The last is current. An earlier one stays beneath it until it has covered the view. */
  private tileSets: TileSet[] = [];
  private readonly blank = stretchable();
  private paper: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  private painter: TilePainter | AsyncTilePainter | undefined;
  private frame = 0;
  private isZooming = false;
  private hasCovered = false;

  /** Makes ready for a new painter. On paper of the same size, the old map shows in the meantime. */
  layPaper(paper: Box): void {
    if (JSON.stringify(paper) !== JSON.stringify(this.paper)) this.discard(this.tileSets);
    this.paper = paper;
    this.painter = undefined;
    const sheet = DomUtil.create('div', 'blank-paper');
    setBox(sheet, scaled(paper, 2 ** PAPER_ZOOM));
    this.blank.replaceChildren(sheet);
    this.report(false);
    this.follow();
  }

  paintWith(painter: TilePainter | AsyncTilePainter): void {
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
    this.discard(this.tileSets);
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
    this.paintSoon();
  }

  private paintSoon(): void {
    this.frame ||= requestAnimationFrame(() => this.paintMissing());
  }

  private stretch(zoom: number, origin: Point): void {
    for (const layer of [{ element: this.blank, zoom: PAPER_ZOOM }, ...this.tileSets]) {
      DomUtil.setTransform(layer.element, origin.multiplyBy(-1), 2 ** (zoom - layer.zoom));
      layer.element.classList.toggle('true-size', zoom === layer.zoom);
    }
  }

  /** Paints outward from the middle of the view, a few tiles a frame, so that panning stays smooth. */
  private paintMissing(): void {
    this.frame = 0;
    if (!this.painter) return;
    const tileSet = this.currentTileSet(this.painter);
    const { tiles, zoom, density } = tileSet;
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
        this.paintSoon();
        break;
      }
      this.paintTile(tileSet, box);
    }
    const isCovered = wanted.every((box) => !overlaps(box, view) || tiles.get(keyOf(box))?.canvas);
    if (isCovered) this.discard(this.tileSets.slice(0, -1));
    this.hasCovered ||= isCovered;
    this.report(isCovered);
  }

  private paintTile(tileSet: TileSet, box: Box): void {
    const { painter, zoom, density, element, tiles } = tileSet;
    const lap = Math.round(LAP * density);
    const lapped = { ...box, right: box.right + lap, bottom: box.bottom + lap };
    const lay = (canvas: HTMLCanvasElement): void => {
      setBox(canvas, scaled(lapped, 1 / density));
      element.append(canvas);
      tiles.set(keyOf(box), { box, canvas });
    };
    const painted = painter(lapped, 2 ** zoom * density);
    if (!(painted instanceof Promise)) return lay(painted);
    tiles.set(keyOf(box), { box });
    void painted.then((canvas) => {
      if (!this.tileSets.includes(tileSet)) return;
      lay(canvas);
      this.paintSoon();
    });
  }

  private currentTileSet(painter: TilePainter | AsyncTilePainter): TileSet {
    const zoom = this._map.getZoom();
    const density = window.devicePixelRatio;
    const last = this.tileSets.at(-1);
    const isFitting = this.isZooming || (last?.zoom === zoom && last.density === density);
    if (last?.painter === painter && isFitting) return last;
    const tileSet: TileSet = { painter, zoom, density, element: stretchable(), tiles: new Map() };
    this._map.getPane('tilePane')?.append(tileSet.element);
    this.discard(this.tileSets.slice(1, -1));
    this.tileSets.push(tileSet);
    this.stretch(zoom, this._map.getPixelOrigin());
    return tileSet;
  }

  private discard(stale: readonly TileSet[]): void {
    for (const { element } of stale) element.remove();
    this.tileSets = this.tileSets.filter((tileSet) => !stale.includes(tileSet));
  }

  private report(isCovered: boolean): void {
    const { dataset } = this._map.getContainer();
    if (dataset.painted !== String(isCovered)) dataset.painted = String(isCovered);
  }
}

function stretchable(): HTMLElement {
  const element = DomUtil.create('div', 'tile-set leaflet-layer leaflet-zoom-animated');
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
