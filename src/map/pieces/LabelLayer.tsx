import { DomUtil, type LeafletEventHandlerFnMap, type Map as LeafletMap } from 'leaflet';
import { use, useEffect, useEffectEvent } from 'react';
import { useMap } from 'react-leaflet';
import { useSettings } from '../../store/settings/settings';
import {
  type Box,
  boxAbout,
  type Framed,
  gridOf,
  middleOf,
  overlaps,
  paperBox,
  type Point,
  type Square,
  widened,
} from '../../terrain';
import { originAfter, pixelsInView, scaled } from '../layout/coordinates';
import { beyond } from '../layout/crowding';
import { type Name, placeNames } from '../layout/label-placement';
import { nameSize, PIECE_SIZES, symbolSize } from '../layout/sizes';
import { newPen, periodFont, periodFontLoaded } from '../tiles/pen';
import { whenReady } from '../tiles/when-ready';
import { Lettered } from './lettered';
import './labels.css';

export interface Label {
  id: string;
  square: Square;
  /** Where the place is, if not in the middle of its square. */
  at?: Point;
  text: string;
  /** Rank 1 is upright and a little larger. Rank 3 is dropped first when names crowd. */
  rank: 1 | 2 | 3;
  faded?: boolean;
}

const PANE = 'place-names';
/** Over routes, under markers. */
const PANE_HEIGHT = '450';
/** Room for the halo at each end of a name, in pixels. */
const HALO = 2;
/** How far outside the view a name is kept ready, in pixels. */
const NEAR = 150;

/** How large names are and where they go, at `scale` pixels a square. */
export interface Setting {
  size: (scale: number) => number;
  place: (names: readonly Name[], scale: number, counterSize: number) => (Box | undefined)[];
}

/** A counter or a tag. Its offset and its width are in symbol widths. */
export interface Standing {
  square: Square;
  offset?: Point;
  across?: number;
}

interface LabelLayerProps {
  grid: Framed;
  labels: readonly Label[];
  /** For a game whose counters stand still for long, so that the names can keep out from under them. */
  counters?: readonly Standing[];
  /** How much larger the places' symbols are drawn, if not as much as the counters. */
  growth?: (counterSize: number) => number;
  setting?: Setting;
}

function besideSymbols(
  { grid, counters = [], growth }: LabelLayerProps,
  lettered: readonly Box[],
): Setting {
  return {
    size: nameSize,
    place: (names, scale, counterSize) => {
      const symbol = symbolSize(scale) * counterSize;
      const { counter } = PIECE_SIZES;
      const boxes = counters.map(({ square, offset = { x: 0, y: 0 }, across = counter.across }) => {
        const { x, y } = middleOf(grid, square);
        const middle = { x: x * scale + offset.x * symbol, y: y * scale + offset.y * symbol };
        return boxAbout(middle, across * symbol, counter.down * symbol);
      });
      const printed = [...lettered, ...beyond(paperBox(grid))].map((box) => scaled(box, scale));
      const place = growth ? symbolSize(scale) * growth(counterSize) : symbol;
      return placeNames(names, place, [...boxes, ...printed]);
    },
  };
}

/** Place names, kept apart from each other and from the places' symbols at every zoom. */
export function LabelLayer(props: LabelLayerProps): null {
  const map = useMap();
  const lettered = use(Lettered);
  const { setting = besideSymbols(props, lettered) } = props;
  const show = useEffectEvent(() =>
    whenReady(periodFontLoaded(), () => showLabels(map, props, setting)),
  );
  // Compared by content, so that a caller may build the list afresh at every render.
  const content = JSON.stringify([gridOf(props.grid), props.labels, props.counters, lettered]);
  const sizes = useSettings(({ textSize, counterSize }) => `${textSize} ${counterSize}`);
  useEffect(() => show(), [map, content, sizes]);
  return null;
}

/** A label with its element. Its box, in pixels at the present zoom, is absent if it has no room. */
interface Slip extends Label {
  at: Point;
  element: HTMLElement;
  /** Its width, in heights of its letters. */
  ems: number;
  box?: Box | undefined;
}

function showLabels(
  map: LeafletMap,
  { grid, labels }: LabelLayerProps,
  setting: Setting,
): () => void {
  const pane = map.getPane(PANE) ?? map.createPane(PANE);
  pane.style.zIndex = PANE_HEIGHT;
  const ruler = newPen(1, 1);
  const slips = labels.map((label): Slip => {
    const element = DomUtil.create('span', 'place-name leaflet-zoom-animated', pane);
    element.classList.toggle('faded', label.faded === true);
    element.dataset.place = label.id;
    element.textContent = label.text;
    ruler.font = periodFont(100, label.rank > 1);
    const at = label.at ?? middleOf(grid, label.square);
    return { ...label, at, element, ems: ruler.measureText(label.text).width / 100 };
  });

  // The browser keeps a layer for each name on show, and hundreds would make a pan stutter.
  const showNearView = (): void => {
    const near = widened(pixelsInView(map, 2 ** map.getZoom()), NEAR);
    for (const { box, element } of slips)
      element.toggleAttribute('hidden', !box || !overlaps(box, near));
  };
  const reset = (): void => {
    arrange(slips, setting, 2 ** map.getZoom());
    hang(slips, map.getZoom(), map.getPixelOrigin());
    showNearView();
  };
  const events: LeafletEventHandlerFnMap = {
    zoom: reset,
    viewreset: reset,
    move: showNearView,
    zoomanim: (event) => hang(slips, event.zoom, originAfter(map, event)),
  };
  reset();
  map.on(events);
  return () => {
    map.off(events);
    for (const { element } of slips) element.remove();
  };
}

/** Gives each name its size, and its berth beside its place. */
function arrange(slips: Slip[], setting: Setting, scale: number): void {
  const { textSize, counterSize } = useSettings.getState();
  const names = slips.map((slip) => {
    const { at, rank, ems } = slip;
    const size = Math.round(setting.size(scale) * textSize) + (rank === 1 ? 1 : 0);
    const [width, height] = [Math.ceil(ems * size) + 2 * HALO, size + 1];
    return { x: at.x * scale, y: at.y * scale, width, height, rank, size, slip };
  });
  const boxes = setting.place(names, scale, counterSize);
  names.forEach(({ x, y, width, height, rank, size, slip }, index) => {
    slip.box = boxes[index];
    if (!slip.box) return;
    Object.assign(slip.element.style, {
      font: periodFont(size, rank > 1),
      lineHeight: `${height}px`,
      width: `${width}px`,
      left: `${Math.round(slip.box.left - x)}px`,
      top: `${Math.round(slip.box.top - y)}px`,
    });
  });
}

function hang(slips: Slip[], zoom: number, origin: Point): void {
  for (const { at, element } of slips) {
    const [x, y] = [Math.round(at.x * 2 ** zoom), Math.round(at.y * 2 ** zoom)];
    element.style.transform = `translate(${x - origin.x}px, ${y - origin.y}px)`;
  }
}
