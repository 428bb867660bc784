import { type ReactNode, use, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import { useMap } from 'react-leaflet';
import { type Field, onTable, type Sight, sightBetween } from '../../skirmish';
import { OtherView } from '../../store/session/session';
import { distance, type Point } from '../../terrain';
import { IconButton } from '../../controls/Icon';
import { offMap } from '../layout/coordinates';
import { keepInView } from '../layout/framing';
import { PinAt } from '../pieces/Pin';
import { BoardButton } from '../viewport/MapButtons';
import { useArrowKeys, useHand, watchPresses } from './hand';
import { inchesIn, Note, SightLine } from './Marks';
import './skirmish.css';

/** In pixels. An end set this near a figure is set on him. */
const SNAP = 12;

/** A map button that measures between two points, and says what can be seen. */
export function Ruler({ field }: { field: Field }): ReactNode {
  const frame = useMap().getContainer().parentElement;
  const isOn = useHand((hand) => hand.task === 'measuring');
  useEffect(() => putAway, []);
  // A second map has no buttons.
  if (use(OtherView)) return null;
  return (
    <>
      <BoardButton>
        <IconButton
          icon="ruler"
          label="Ruler"
          aria-pressed={isOn}
          onClick={() => useHand.setState({ task: isOn ? null : 'measuring' })}
        />
      </BoardButton>
      {isOn && frame && <Tape field={field} frame={frame} />}
    </>
  );
}

function putAway(): void {
  useHand.setState({ task: null });
}

function wordsFor({ is, through }: Sight): string {
  const kinds = [...new Set(through.map(({ kind }) => kind))];
  return `Line of sight ${is}${kinds.length > 0 ? ` (${kinds.join(', ')})` : ''}.`;
}

function Tape({ field, frame }: { field: Field; frame: HTMLElement }): ReactNode {
  const map = useMap();
  const [glass, setGlass] = useState<HTMLElement | null>(null);
  const [ends, setEnds] = useState<Point[]>([]);
  const [cursor, setCursor] = useState<Point | null>(null);
  const set = (at: Point): void => setEnds((old) => (old.length === 1 ? [...old, at] : [at]));

  const snapped = useEffectEvent((point: Point): Point => {
    const [nearest] = [...map.getContainer().querySelectorAll<HTMLElement>('button.model')]
      .map(({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) }))
      .filter((at) => distance(at, point) * 2 ** map.getZoom() <= SNAP)
      .toSorted((a, b) => distance(a, point) - distance(b, point));
    return nearest ?? onTable(field, point);
  });
  useEffect(() => {
    if (!glass) return undefined;
    const stretch = (from: Point, to: Point): void => {
      setCursor(null);
      setEnds([snapped(from), snapped(to)]);
    };
    return watchPresses(glass, map, {
      onDrag: stretch,
      onDrop: stretch,
      onTap: (at) => {
        setCursor(null);
        set(snapped(at));
      },
      onCancel: () => setEnds([]),
    });
  }, [glass, map]);
  useArrowKeys({
    isOn: true,
    onArrow: (step) => {
      const start = cursor ?? ends.at(-1) ?? offMap(map.getCenter());
      const at = onTable(field, { x: start.x + step.x, y: start.y + step.y });
      setCursor(at);
      keepInView(map, at);
    },
    onEnter: cursor ? () => set(cursor) : undefined,
    onEscape: putAway,
  });

  const [from, to = cursor] = ends;
  const line = from && to && { from, to, sight: sightBetween(field, from, to) };
  const prompt = from ? 'Now pick the other end.' : 'Pick two points, or drag between them.';
  return (
    <>
      {createPortal(<div ref={setGlass} className="ruler-glass" />, map.getContainer())}
      {createPortal(
        <p className="ruler-reading" role="status">
          {line
            ? `${distance(line.from, line.to).toFixed(1)} inches. ${wordsFor(line.sight)}`
            : prompt}
        </p>,
        frame,
      )}
      {[...ends, ...(cursor ? [cursor] : [])].map((at, index) => (
        <PinAt key={index} at={at} layer="effect" isHeld>
          <span className="table-mark tack" />
        </PinAt>
      ))}
      {line && (
        <>
          <SightLine from={line.from} to={line.to} sight={line.sight.is} />
          <Note at={line.to} tone="reading">
            {inchesIn(distance(line.from, line.to))} {line.sight.is}
          </Note>
        </>
      )}
    </>
  );
}
