import type { ReactNode } from 'react';
import { CircleMarker, Polyline, Rectangle } from 'react-leaflet';
import { onMap } from '../../../map/layout/coordinates';
import { type Label, LabelLayer } from '../../../map/pieces/LabelLayer';
import { PinAt } from '../../../map/pieces/Pin';
import { clamp, type Point, widened } from '../../../terrain';
import { BOXES, GRID, project, SITES } from '..';
import { frameOf } from './chart';
import { linkBetween, wayTo } from './links';
import { type Garrison, placeTownNames } from './town-names';
import './marks.css';

export { FleetCounter, ForceCounter, FortMark } from './counters';
export { fanAt } from './town-names';

interface TownsProps {
  names: Record<string, string>;
  onPick?: (town: string) => void;
  /** What stands at each town, so that the names keep out from under it. */
  garrisons?: Record<string, Garrison>;
}

export function Towns({ names, onPick, garrisons = {} }: TownsProps): ReactNode {
  const towns = Object.entries(SITES).map(([id, { lat, lon, square }]): Label & { at: Point } => ({
    id,
    square,
    at: project(lat, lon),
    text: names[id] ?? id,
    rank: 1,
  }));
  const held = towns.map(({ id }) => garrisons[id]);
  return (
    <>
      <LabelLayer
        key={JSON.stringify(held)}
        grid={GRID}
        labels={towns}
        setting={{
          size: (scale) => clamp(9 + 0.65 * scale, 11, 18),
          place: (all, scale, counterSize) => placeTownNames(all, scale, held, counterSize),
        }}
      />
      {towns.map(({ id, at, text }) => (
        <PinAt key={id} at={at} layer="ring" onClick={onPick && (() => onPick(id))}>
          {onPick ? (
            <button
              type="button"
              className="town-dot"
              tabIndex={-1}
              title={text}
              aria-label={text}
              data-town={id}
            />
          ) : (
            <span className="town-dot" data-town={id} />
          )}
        </PinAt>
      ))}
    </>
  );
}

interface ChartLinksProps {
  links: readonly (readonly [string, string])[];
  lit?: string | undefined;
  /** The towns that the lit location stands for. */
  towns?: readonly string[] | undefined;
}

const LINK = { color: '#4d4232', weight: 1.6, opacity: 0.8, fill: false };
const LIT = { color: '#9a5b00', weight: 3, opacity: 1, fill: false };

export function ChartLinks({ links, lit, towns = [] }: ChartLinksProps): ReactNode {
  const box = lit === undefined ? undefined : BOXES[lit];
  const frame = box && widened(frameOf(box.square), 0.4);
  // A link may be listed from both of its ends.
  const pairs = new Map(links.map((link) => [link.toSorted().join(), link]));
  return (
    <>
      {[...pairs].map(([key, [from, to]]) => (
        <Polyline
          key={key}
          positions={linkBetween(from, to).map(onMap)}
          interactive={false}
          pathOptions={from === lit || to === lit ? LIT : LINK}
        />
      ))}
      {frame && (
        <Rectangle
          bounds={[
            onMap({ x: frame.left, y: frame.top }),
            onMap({ x: frame.right, y: frame.bottom }),
          ]}
          interactive={false}
          pathOptions={LIT}
        />
      )}
      {box && towns.map((town) => <Leader key={town} square={box.square} town={town} />)}
    </>
  );
}

function Leader({ square, town }: { square: number; town: string }): ReactNode {
  const site = SITES[town];
  if (!site) return null;
  const at = project(site.lat, site.lon);
  return (
    <>
      <Polyline
        positions={wayTo(square, at).map(onMap)}
        interactive={false}
        pathOptions={{ ...LIT, weight: 2.5, dashArray: '0.1 6' }}
      />
      <CircleMarker
        center={onMap(at)}
        radius={11}
        interactive={false}
        pathOptions={{ ...LIT, weight: 2 }}
      />
    </>
  );
}
