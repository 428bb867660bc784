import type { PathOptions } from 'leaflet';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { Circle, Polygon, Polyline } from 'react-leaflet';
import { extentOf, type Feature, type Sight, toward } from '../../skirmish';
import { distance, type Point } from '../../terrain';
import { onMap } from '../layout/coordinates';
import { PinAt } from '../pieces/Pin';
import { rimOf } from './rim';
import './skirmish.css';

// What is pencilled over the table. Each kind differs in its line as well as its colour.

const PAPER = '#fbf4df';
const [INK, BLUE, RED, AMBER] = ['#2a1d10', '#1b4f66', '#9c231c', '#8a5a00'];

interface Span {
  from: Point;
  to: Point;
}

export function inchesIn(length: number): string {
  return `${Number(length.toFixed(1))}″`;
}

export function Note({
  at,
  tone = '',
  children,
}: {
  at: Point;
  tone?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <PinAt at={at} layer={tone === 'reading' ? 'effect' : 'place'} isHeld>
      <span className={`table-note ${tone}`}>{children}</span>
    </PinAt>
  );
}

function Line({ from, to, ...pen }: Span & PathOptions & { weight: number }): ReactNode {
  const positions = [onMap(from), onMap(to)];
  return (
    <>
      <Polyline
        positions={positions}
        interactive={false}
        pathOptions={{ color: PAPER, weight: pen.weight + 2.5, opacity: 0.55 }}
      />
      <Polyline positions={positions} interactive={false} pathOptions={{ dashArray: '', ...pen }} />
    </>
  );
}

/** Something drawn at a point, turned the way that a line runs. */
function Turned({ at, from, to, kind }: Span & { at: Point; kind: string }): ReactNode {
  const style: CSSProperties = { rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad` };
  return (
    <PinAt at={at} layer={kind === 'arrowhead' ? 'ring' : 'effect'} isHeld>
      <span className={`table-mark ${kind}`} style={style} />
    </PinAt>
  );
}

interface RangeRingProps {
  at: Point;
  inches: number;
  label?: string;
  tone?: 'friend' | 'enemy';
}

export function RangeRing({ at, inches, label, tone = 'friend' }: RangeRingProps): ReactNode {
  const [color, dashArray] = tone === 'friend' ? [BLUE, '7 5'] : [RED, '1 6'];
  return (
    <>
      <Circle
        className="range-ring"
        center={onMap(at)}
        radius={inches}
        interactive={false}
        pathOptions={{ color, dashArray, weight: 2, opacity: 0.85, fillOpacity: 0.06 }}
      />
      {label && (
        <Note at={{ x: at.x, y: at.y > inches ? at.y - inches : at.y + inches }} tone={tone}>
          {label}
        </Note>
      )}
    </>
  );
}

const SIGHTS = {
  clear: { color: BLUE, weight: 2 },
  screened: { color: AMBER, weight: 2, dashArray: '8 6' },
  blocked: { color: RED, weight: 2.5, dashArray: '0.1 7' },
};

export function SightLine({ from, to, sight }: Span & { sight: Sight['is'] }): ReactNode {
  return <Line from={from} to={to} {...SIGHTS[sight]} />;
}

export function Shot({ from, to, isHit }: Span & { isHit: boolean }): ReactNode {
  return (
    <>
      <Line
        from={from}
        to={to}
        color={isHit ? RED : INK}
        weight={isHit ? 2.5 : 1.5}
        dashArray={isHit ? '' : '3 6'}
      />
      <Turned at={toward(from, to, 1.1)} from={from} to={to} kind="smoke" />
      {isHit && <Turned at={to} from={from} to={to} kind="strike" />}
    </>
  );
}

export function Intent({ from, to }: Span): ReactNode {
  if (distance(from, to) < 0.2) return null;
  return (
    <>
      <Line from={from} to={to} color={INK} weight={2} dashArray="6 5" />
      <Turned at={to} from={from} to={to} kind="arrowhead" />
    </>
  );
}

const OUTLINES = {
  untested: { color: AMBER, weight: 1.5, dashArray: '4 4', opacity: 0.9, fillOpacity: 0 },
  testing: { color: '#c98a00', weight: 4, dashArray: '', opacity: 1, fillOpacity: 0.3 },
  empty: { color: BLUE, weight: 1.5, dashArray: '0.1 5', opacity: 0.7, fillOpacity: 0.3 },
  held: { color: RED, weight: 3, dashArray: '', opacity: 1, fillOpacity: 0.2 },
};

interface OutlineProps {
  feature: Feature;
  tone: keyof typeof OUTLINES;
  label?: string;
  onClick?: () => void;
}

export function Outline({ feature, tone, label, onClick }: OutlineProps): ReactNode {
  // By content, since every view brings a fresh copy of the same piece.
  const content = JSON.stringify(feature);
  const positions = useMemo(() => {
    const piece = JSON.parse(content) as Feature;
    const clearance = piece.kind === 'building' ? piece.radius * 0.3 : 0.25;
    // Leaflet rounds each corner to a pixel, so closer ones would make the line tremble.
    const radius = piece.radius + clearance;
    return rimOf({ ...piece, radius }, Math.min(0.6, radius * 0.4)).map(({ at }) => onMap(at));
  }, [content]);
  const { left, right, top } = extentOf(feature);
  const pen = OUTLINES[tone];
  return (
    <>
      <Polygon
        // Leaflet reads a shape's class, and whether it takes clicks, only once.
        key={`${tone} ${!onClick}`}
        className={`outline ${tone}`}
        positions={positions}
        smoothFactor={0.2}
        interactive={!!onClick}
        bubblingMouseEvents={false}
        eventHandlers={onClick && { click: onClick }}
        pathOptions={{ ...pen, fillColor: tone === 'empty' ? PAPER : pen.color }}
      />
      {label && (
        <Note at={{ x: (left + right) / 2, y: top - 0.3 }} tone={tone}>
          {label}
        </Note>
      )}
    </>
  );
}
