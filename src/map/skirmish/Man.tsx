import type { ReactNode } from 'react';
import type { Point } from '../../terrain';
import './skirmish.css';

// Each is drawn about its middle, on a base 40 across.

const INK = '#2a1d10';
const IVORY = '#fffaf0';

const BASES = {
  round: 'M0 -19a19 19 0 1 0 0 38a19 19 0 0 0 0 -38z',
  square: 'M-14 -17.5h28q3.5 0 3.5 3.5v28q0 3.5 -3.5 3.5h-28q-3.5 0 -3.5 -3.5v-28q0 -3.5 3.5 -3.5z',
  shield: 'M0 -23C21 -13 21 13 0 23C-21 13 -21 -13 0 -23z',
};

const BEASTS = {
  horse:
    'M-15 -6C-10 -9 -3 -5 4 -8C7 -12 10 -17 14 -18l1 -3l2 3.5L24 -10l-2.5 2.5L16 -10.5C14 -7 14 -3 12 1l4 6l-1 8h-3l.5 -7L8 4L6 17H3V4C0 5 -4 4 -7 3l-2 6l2 8h-3l-3 -8l.5 -4L-17 10l-1 7h-3l1 -9C-17 4 -19 0 -17.5 -3C-21 -2 -20 4 -24 6C-24 -2 -22 -7 -15 -6z',
  ox: 'M-18 -8C-10 -9 -4 -7 2 -9C5 -12 9 -11 11 -8l3 -1C11 -12 11 -16 13 -18C13 -14 16 -12 18 -11C21 -12 22 -15 22 -17C24 -13 22 -10 20 -8L23 0l-4 2l-4 -3C14 3 12 5 10 6v9H6L4 7C0 8 -6 8 -10 6l-2 3l1 6h-4l-3 -7l-1 -9l-2 9h-2C-22 0 -22 -6 -18 -8z',
};

function Sprite({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <svg
      className={`miniature ${className}`}
      viewBox="-20 -20 40 40"
      aria-hidden="true"
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {children}
    </svg>
  );
}

/** Ink on a pale colour, and ivory on any other. */
function legibleOn(colour: string): string {
  const [, ...channels] = /^#(..)(..)(..)$/.exec(colour) ?? /^#(.)(.)(.)$/.exec(colour) ?? [];
  const [red = 0, green = 0, blue = 0] = channels.map((it) => parseInt(it.padEnd(2, it), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? INK : IVORY;
}

function mirrorFor(facing?: Point): string {
  return facing && facing.x < 0 ? 'scale(-1 1)' : '';
}

interface ManProps {
  colour: string;
  trim?: string;
  /** A direction, not a place: { x: 1, y: 0 } is east. */
  facing?: Point;
  /** One or two letters. When he is small they stand for him. */
  mark?: string;
  state?: 'up' | 'wounded' | 'prone' | 'dead';
  /** The colour of the animal that he rides. */
  mount?: string;
  shape?: keyof typeof BASES;
}

export function Man({
  colour,
  trim,
  facing,
  mark,
  state = 'up',
  mount,
  shape = 'round',
}: ManProps): ReactNode {
  const isDead = state === 'dead';
  const ground = isDead ? '#d8cfba' : colour;
  const paint = legibleOn(ground);
  const isFacing = facing && !isDead && (facing.x !== 0 || facing.y !== 0);
  const posture = isDead ? 'scale(.8)' : mount ? 'translate(0 -7) scale(.84)' : '';
  return (
    <Sprite className={`${state}${mark ? ' marked' : ''}`}>
      {mount && (
        <g transform={`${mirrorFor(facing)} translate(2 7) scale(1.35 1.15)`}>
          <Beast colour={mount} kind="horse" />
        </g>
      )}
      <g transform={posture}>
        {isFacing && !mount && (
          <path
            d="M16 -9L30 0L16 9z"
            fill={INK}
            stroke={IVORY}
            transform={`rotate(${(Math.atan2(facing.y, facing.x) * 180) / Math.PI})`}
          />
        )}
        {!isDead && <path d={BASES[shape]} fill="#0005" transform="translate(2 3) scale(1.12)" />}
        {/* A pale edge, or a green coat would be lost in the trees. */}
        {!isDead && <path d={BASES[shape]} stroke={IVORY} strokeWidth="6" />}
        <path
          d={BASES[shape]}
          fill={ground}
          stroke={isDead ? colour : INK}
          strokeWidth={isDead ? 3 : 2}
          strokeDasharray={state === 'prone' ? '5 5' : undefined}
        />
        {!isDead && (
          <path
            d={BASES[shape]}
            fill="none"
            stroke={trim ?? paint}
            strokeOpacity={trim ? 1 : 0.45}
            strokeWidth="2.2"
            transform="scale(.88)"
          />
        )}
        {isDead ? (
          <path d="M-8 -8L8 8M8 -8L-8 8" stroke={INK} strokeWidth="4" />
        ) : (
          <g className="likeness" transform={mirrorFor(facing)}>
            <Likeness colour={paint} isProne={state === 'prone'} />
          </g>
        )}
        {mark && !isDead && (
          <text className="initials" y="7" fill={paint}>
            {mark}
          </text>
        )}
        {mark && (
          <g className="nameplate">
            <rect x="-10" y="13" width="20" height="12" rx="3" fill={IVORY} stroke={INK} />
            <text y="22.7" fill={INK}>
              {mark}
            </text>
          </g>
        )}
        {state === 'prone' && (
          <path className="initials" d="M-9 11.5H9" stroke={paint} strokeWidth="3" />
        )}
        {state === 'wounded' && (
          <path
            d="M-15 -25C-11 -19 -8 -16 -8 -12.5a7 7 0 0 1 -14 0C-22 -16 -19 -19 -15 -25z"
            fill="#c1170f"
            stroke={IVORY}
            strokeWidth="2.2"
          />
        )}
      </g>
    </Sprite>
  );
}

/** The same man for every side, with a long arm that may be a musket or a spear. */
function Likeness({ colour, isProne }: { colour: string; isProne: boolean }): ReactNode {
  return isProne ? (
    <g stroke={colour} fill="none">
      <circle cx="5" cy="-3" r="3" fill={colour} stroke="none" />
      <path d="M1 2L-5 4" strokeWidth="5.5" />
      <path d="M-5 4.5L-13 5.5M2 2l3 4l4 -4" strokeWidth="2.8" />
      <path d="M3 1L15 0" strokeWidth="1.6" />
    </g>
  ) : (
    <g stroke={colour} fill="none">
      <circle cy="-10.5" r="3.1" fill={colour} stroke="none" />
      <path d="M-3.5 -6h5.5l1 9.5h-8z" fill={colour} strokeWidth="1.5" />
      <path d="M0 2l4 4.5v6h1.5M-2.5 2l-1.5 5.5l-4 4.5" strokeWidth="2.9" />
      <path d="M1 -5l3.5 3l2.5 -2.5" strokeWidth="2.2" />
      <path d="M-7 3.5L12 -8.5" strokeWidth="1.6" />
    </g>
  );
}

interface AnimalProps {
  colour: string;
  kind?: keyof typeof BEASTS;
  facing?: Point;
}

function Beast({ colour, kind = 'horse' }: AnimalProps): ReactNode {
  return (
    <>
      <ellipse cx="0" cy="16.5" rx="20" ry="3" fill="#0003" />
      <path d={BEASTS[kind]} fill="none" stroke={IVORY} strokeOpacity="0.7" strokeWidth="4" />
      <path d={BEASTS[kind]} fill={colour} stroke={INK} strokeWidth="1.4" />
    </>
  );
}

export function Animal(animal: AnimalProps): ReactNode {
  return (
    <Sprite className="animal">
      <g transform={mirrorFor(animal.facing)}>
        <Beast {...animal} />
      </g>
    </Sprite>
  );
}

export function Cannon({ facing }: { facing?: Point }): ReactNode {
  return (
    <Sprite className="cannon">
      <g transform={mirrorFor(facing)} stroke={INK} strokeWidth="1.5">
        <ellipse cx="-3" cy="15" rx="19" ry="3" fill="#0003" stroke="none" />
        <path d="M2 -3L-22 11v4h4L4 4z" fill="#7d8a8f" />
        <path d="M-11 -7L21 -13l1 5.5L-9 1.5C-14 2 -15 -5 -11 -7z" fill="#c79b3b" />
        <circle cy="5" r="10" fill="#fffaf055" strokeWidth="4.5" />
        <path d="M0 -5v20M-10 5h20M-7 -2L7 12M7 -2L-7 12" />
        <circle cy="5" r="10" fill="none" stroke="#a3794e" strokeWidth="2" />
        <circle cy="5" r="2.3" fill="#a3794e" />
      </g>
    </Sprite>
  );
}
