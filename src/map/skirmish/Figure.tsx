import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useMap, useMapEvents } from 'react-leaflet';
import { toward } from '../../skirmish';
import { pointAt, useAiming } from '../../store/interface/aiming';
import { select, useFocus } from '../../store/interface/focus';
import { useSpoken } from '../../store/interface/voice';
import { useOpenCampaign, useSession } from '../../store/session/session';
import { distance, type Point, squareNearest } from '../../terrain';
import { offMap } from '../layout/coordinates';
import { keepInView } from '../layout/framing';
import { asPiece } from '../pieces/Piece';
import { PinAt } from '../pieces/Pin';
import type { Corner } from './elbow-room';
import { useArrowKeys, useHand, watchPresses } from './hand';
import { inchesIn, Intent, Note, RangeRing } from './Marks';
import './skirmish.css';

export interface Move {
  /** As far toward a point as the rules let him go. */
  limit(wanted: Point): Point;
  /** In inches. */
  allowance: number;
  onMove(to: Point): void;
}

interface FigureProps {
  id: string;
  at: Point;
  label: string;
  kind: string;
  /** Across his base, in inches. */
  size?: number;
  /** In inches: how far aside he is drawn, to leave room for his neighbours. */
  nudge?: Point | undefined;
  tag?: ReactNode;
  /** Where his tag is, if not to the north-east. */
  corner?: Corner | undefined;
  move?: Move;
  /** Under every other figure, as the fallen are. */
  isBeneath?: boolean;
  /** In place of opening him in the inspector. */
  onClick?: () => void;
  children: ReactNode;
}

/** Anything that stands on the table. Dragging moves his shadow: the rules move the man. */
export function Figure({
  id,
  at,
  label,
  kind,
  size = 1,
  nudge,
  tag,
  corner,
  move,
  isBeneath,
  onClick,
  children,
}: FigureProps): ReactNode {
  const isSelected = useFocus((focus) => focus.selected === id);
  const isAsked = useSession((session) => session.asked?.question.subject === id);
  const { screen } = useOpenCampaign();
  const [button, setButton] = useState<HTMLElement | null>(null);
  const goal = useDrag(button, at, move);
  const style = { '--size': size, '--x': nudge?.x ?? 0, '--y': nudge?.y ?? 0 } as CSSProperties;
  const pick = (): void => {
    const { view } = useSession.getState();
    if (view && pointAt({ id, square: squareNearest(screen.backdropOf(view.state).grid, at) }))
      return;
    if (onClick) onClick();
    else select(id);
  };
  const layer = isBeneath ? 'place' : isSelected || isAsked || tag ? 'chosen' : 'counter';
  return (
    <>
      <PinAt at={at} layer={layer} onClick={pick}>
        <button
          ref={setButton}
          className={`model${move ? ' movable' : ''}${isAsked ? ' asked' : ''}`}
          style={style}
          {...asPiece(id, kind, label, isSelected)}
          data-x={at.x}
          data-y={at.y}
        >
          {children}
          {tag && (
            <span className="tag" data-corner={corner}>
              {tag}
            </span>
          )}
        </button>
      </PinAt>
      {move && goal && (
        <>
          <RangeRing at={at} inches={move.allowance} />
          <Stride from={at} to={goal} allowance={move.allowance} />
          <PinAt at={goal} layer="effect" isHeld>
            <span className="model ghost" style={style}>
              {children}
            </span>
          </PinAt>
        </>
      )}
    </>
  );
}

/** Where he would stop, while he is being dragged. */
function useDrag(element: HTMLElement | null, at: Point, move?: Move): Point | null {
  const map = useMap();
  const [goal, setGoal] = useState<Point | null>(null);
  const limited = useEffectEvent(
    (from: Point, to: Point) =>
      move?.limit({ x: at.x + to.x - from.x, y: at.y + to.y - from.y }) ?? at,
  );
  const drop = useEffectEvent((to: Point) => move?.onMove(to));
  const isMovable = move !== undefined;
  useEffect(() => {
    if (!element || !isMovable) return undefined;
    const hold = (to: Point | null): void => {
      setGoal(to);
      useHand.setState({ task: to && 'dragging' });
    };
    return watchPresses(element, map, {
      onDrag: (from, to) => hold(limited(from, to)),
      onDrop: (from, to) => {
        hold(null);
        drop(limited(from, to));
      },
      onCancel: () => hold(null),
    });
  }, [element, map, isMovable]);
  return goal;
}

function Stride({ from, to, allowance }: { from: Point; to: Point; allowance: number }): ReactNode {
  return (
    <>
      <Intent from={from} to={to} />
      <Note at={to} tone="reading">
        {inchesIn(distance(from, to))} of {inchesIn(allowance)}
      </Note>
    </>
  );
}

/** For one who cannot see the arrow. */
function wayTo(from: Point, to: Point): string {
  const leg = (inches: number, ahead: string, back: string): string =>
    `${Number(Math.abs(inches).toFixed(2))} ${inches < 0 ? back : ahead}`;
  return `In inches: ${leg(to.x - from.x, 'east', 'west')}, ${leg(to.y - from.y, 'south', 'north')}.`;
}

/** A move by a tap on the ground, or by the arrow keys and then Enter. */
export function MoveTarget({ from, move }: { from: Point; move: Move }): ReactNode {
  const isIdle = useHand((hand) => hand.task === null);
  const isFree = useAiming(({ aiming }) => aiming === null) && isIdle;
  const [last, setAim] = useState<{ from: Point; wanted: Point; isKeyed: boolean } | null>(null);
  // An aim is forgotten once he has moved, or another is picked.
  const aim = last && isFree && distance(last.from, from) === 0 ? last : null;
  const goal = aim && move.limit(aim.wanted);
  useSpoken(goal && aim.isKeyed ? wayTo(from, goal) : '');
  const go = (wanted: Point): void => {
    setAim(null);
    move.onMove(move.limit(wanted));
  };
  const map = useMapEvents({
    click: ({ latlng }) => isFree && go(offMap(latlng)),
    mousemove: ({ latlng, originalEvent: { target } }) => {
      const isGround = !(target instanceof Element && target.closest('.leaflet-interactive'));
      setAim(isGround ? { from, wanted: offMap(latlng), isKeyed: false } : null);
    },
    mouseout: () => setAim(aim?.isKeyed ? aim : null),
  });
  useArrowKeys({
    isOn: isFree,
    onArrow: (step) => {
      const start = aim?.isKeyed ? aim.wanted : from;
      // Held to the allowance and not to the limit, so that the aim can be walked past an obstacle.
      const wanted = toward(from, { x: start.x + step.x, y: start.y + step.y }, move.allowance);
      setAim({ from, wanted, isKeyed: true });
      keepInView(map, wanted);
    },
    onEnter: aim?.isKeyed ? () => go(aim.wanted) : undefined,
    onEscape: () => setAim(null),
  });
  if (!isFree) return null;
  return (
    <>
      <RangeRing at={from} inches={move.allowance} />
      {goal && <Stride from={from} to={goal} allowance={move.allowance} />}
    </>
  );
}
