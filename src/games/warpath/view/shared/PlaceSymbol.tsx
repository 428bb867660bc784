import type { ReactNode } from 'react';
import { COLOURS, MOST_MOOD, type Place } from '../..';
import { Badge } from './Counters';
import { OwnSymbol } from './OwnSymbol';

const { ink, paper, ash, bark } = COLOURS;

interface PlaceSymbolProps {
  kind: Place['kind'];
  fightsAs?: Place['fightsAs'];
  status?: Place['status'];
  /** Days until the assault. */
  siege?: number | '?';
  isAlert?: boolean;
  isHostile?: boolean;
  isAtPeace?: boolean | undefined;
  /** From 0 to 6, under the command rules. */
  grievance?: number | undefined;
  weariness?: number | undefined;
  isOutOfWar?: boolean;
}

/** Bark longhouses behind a palisade. */
function Village({ isGrey }: { isGrey: boolean }): ReactNode {
  const walls = isGrey ? '#b5aa9a' : bark;
  return (
    <>
      <path d="M14 22v-5q0-7 6-7h11q6 0 6 7v5z" fill={walls} />
      <path d="M3 32v-7q0-8 7-8h15q7 0 7 8v7z" fill={isGrey ? walls : '#d3a468'} />
      <path
        d="M10 17q7 0 7 8v7M22 17.5q4 3 4 14.5M17 24h15M25 10.5q4 2 4 7"
        fill="none"
        strokeWidth="0.7"
      />
      <path d="M8 32v-6q2-2 4 0v6z" fill={ink} />
      <path d="M1 32.5h38M34 32v-6M36.5 32v-7M39 32v-6" fill="none" />
    </>
  );
}

/** A meeting house and two cabins. */
function Settlement({ isGrey }: { isGrey: boolean }): ReactNode {
  const [walls, roofs] = isGrey ? ['#ddd5c4', '#9a9183'] : [paper, '#b5482f'];
  return (
    <>
      <path d="M4 22h12v10H4zM24 23h13v9H24zM15 14h9v18h-9z" fill={walls} />
      <path d="M2 22l4-6h9v6zM24 23v-6h10l5 6zM13.5 14l6-11 6 11z" fill={roofs} />
      <path d="M18 32v-6h3v6zM8 25h3v3H8zM29 26h3v3h-3zM18.5 17h2v3h-2z" fill={ink} stroke="none" />
      <path d="M1 32.5h38" />
    </>
  );
}

const BASTIONS =
  'M2 2l11 3 1 4h12l1-4 11-3-3 11-4 1v12l4 1 3 11-11-3-1-4H14l-1 4-11 3 3-11 4-1V14l-4-1z';

function Fort({
  isGrey,
  colour = COLOURS.regulars,
}: {
  isGrey: boolean;
  colour?: string | undefined;
}): ReactNode {
  return (
    <g transform="translate(3 2) scale(0.85)">
      <path d={BASTIONS} fill={isGrey ? ash : colour} strokeWidth="1.5" />
      <path d="M13.5 13.5h13v13h-13z" fill={isGrey ? '#9a9183' : paper} />
      {!isGrey && <path d="M20 14v12M14 20h12" stroke={colour} strokeWidth="2.5" />}
    </g>
  );
}

function Ruin({ kind }: { kind: Place['kind'] }): ReactNode {
  const remains = {
    village: (
      <path
        d="M5 32v-7q0-7 6-8M14 32v-8q0-5 4-6M24 32v-7M33 32v-6q0-5-3-7"
        fill="none"
        strokeWidth="2.4"
      />
    ),
    settlement: <path d="M5 32V22l4 3 3-5 3 6V17l4 3 5-5v12l4-3 3 3 5-3v8z" fill={ash} />,
    fort: <Fort isGrey />,
  };
  return (
    <>
      <ellipse cx="20" cy="31" rx="19" ry="4.5" fill={ash} opacity="0.45" stroke="none" />
      <OwnSymbol of={kind} wash={ash}>
        {remains[kind]}
      </OwnSymbol>
      <path
        d="M18 15c-5-5 4-6 1-12M26 13c-3-4 4-5 2-9"
        fill="none"
        stroke={ash}
        strokeWidth="2.2"
        opacity="0.65"
      />
    </>
  );
}

const PENNANT = 'M2 32V6.5l14 4.5-14 5';

const BUILDINGS = { village: Village, settlement: Settlement, fort: Fort };

export function PlaceSymbol(props: PlaceSymbolProps): ReactNode {
  const { fightsAs, status = 'standing', siege, isAlert, isHostile, isOutOfWar = false } = props;
  const kind = fightsAs ? (fightsAs === 'regulars' ? 'fort' : 'village') : props.kind;
  const colour = fightsAs && COLOURS[fightsAs === 'regulars' ? 'foreigners' : 'allies'];
  const { isAtPeace, grievance, weariness = 0 } = props;
  const Buildings: typeof Fort = BUILDINGS[kind];
  const isGrey = status === 'abandoned' || isOutOfWar;
  return (
    <svg
      viewBox="0 0 40 40"
      aria-hidden="true"
      stroke={ink}
      strokeWidth="1.1"
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {siege !== undefined && (
        <ellipse
          cx="20"
          cy="18.5"
          rx="22.5"
          ry="18"
          pathLength="128"
          fill="#17506b30"
          stroke={COLOURS.warriors}
          strokeWidth="3.5"
          strokeDasharray="4.2 3.8"
          strokeLinecap="butt"
        />
      )}
      {status === 'burned' ? (
        <Ruin kind={kind} />
      ) : (
        <OwnSymbol of={kind} wash={isGrey ? '#b5aa9a' : kind === 'fort' ? colour : undefined}>
          <Buildings isGrey={isGrey} colour={colour} />
        </OwnSymbol>
      )}
      {/* These keep within the symbol, since there is a name above it and another below. */}
      {isHostile && <path d={PENNANT} fill={COLOURS.warriors} />}
      {fightsAs === 'warriors' && <path d={PENNANT} fill={colour} />}
      {isAtPeace && <path d="M2 32V7h11v8H2" fill={paper} />}
      {grievance !== undefined && <Bar y={29.8} value={grievance} fill={COLOURS.regulars} />}
      {grievance !== undefined && <Bar y={33.8} value={weariness} fill={COLOURS.warriors} />}
      {status === 'abandoned' && <path d="M9 12l22 20M31 12L9 32" strokeWidth="2" stroke={ash} />}
      {siege !== undefined && <Sign fill={COLOURS.warriors} colour={paper} text={String(siege)} />}
      {siege === undefined && isAlert && <Sign fill={COLOURS.courier} colour={ink} text="!" />}
    </svg>
  );
}

function Bar({ y, value, fill }: { y: number; value: number; fill: string }): ReactNode {
  return Array.from({ length: MOST_MOOD }, (_, step) => (
    <rect
      key={step}
      x={5 + 5 * step}
      y={y}
      width="5"
      height="4"
      strokeWidth="0.7"
      fill={step < value ? fill : paper}
    />
  ));
}

function Sign({ fill, colour, text }: { fill: string; colour: string; text: string }): ReactNode {
  return (
    <Badge x={38} y={14} fill={fill}>
      <text y="4" fill={colour} stroke="none" fontSize="12" fontWeight="800" textAnchor="middle">
        {text}
      </text>
    </Badge>
  );
}
