import { type ReactNode, use } from 'react';
import { COLOURS, type Force, type Troops, troopsCalled } from '../..';
import { OwnSymbol, OwnSymbols } from './OwnSymbol';

export type CounterKind = Troops | 'neutral' | 'scouts' | 'convoy';

const { ink, paper } = COLOURS;

/** Each kind has its own outline, so that none depends on colour. */
const COUNTERS: Record<CounterKind, { outline: string; figures: string }> = {
  regulars: { outline: 'M3 4h34v22H3z', figures: paper },
  rangers: { outline: 'M2 4h36l-5 11 5 11H2l5-11z', figures: paper },
  militia: { outline: 'M5 3h30v16L20 29 5 19z', figures: ink },
  warriors: { outline: 'M0 15L11 2h18l11 13-11 13H11z', figures: paper },
  allies: { outline: 'M0 15L11 2h18l11 13-11 13H11z', figures: paper },
  foreigners: { outline: 'M3 4h34l-3 11 3 11H3z', figures: paper },
  neutral: { outline: 'M20 3a16 12 0 0 1 0 24a16 12 0 0 1 0-24', figures: COLOURS.warriors },
  refugees: { outline: 'M6 23V12q0-9 9-9h10q9 0 9 9v11z', figures: ink },
  scouts: { outline: 'M3 15Q20-3 37 15Q20 33 3 15z', figures: paper },
  convoy: { outline: 'M5 23L2 5h36l-3 18z', figures: ink },
};

/** More would not be told apart at a glance. */
const MOST_FOOD_MARKS = 6;

function Food({ days }: { days: number }): ReactNode {
  return (
    <g stroke={ink} strokeWidth="0.8">
      {Array.from({ length: MOST_FOOD_MARKS }, (_, day) => (
        <rect
          key={day}
          x={5 + 5 * day}
          y="26"
          width="5"
          height="4.5"
          fill={day < days ? COLOURS.courier : paper}
        />
      ))}
    </g>
  );
}

export function counterKindOf(force: Force): CounterKind {
  if (force.kind === 'warriors') return force.hostile ? troopsCalled(force) : 'neutral';
  return force.duty ?? troopsCalled(force);
}

interface CounterProps {
  kind: CounterKind;
  strength: number;
  hasCannon?: boolean;
  hasHorse?: boolean;
  isDrunk?: boolean;
  isShaken?: boolean;
  food?: number | undefined;
  /** Only an old report of it. */
  isStale?: boolean;
}

export function Counter({
  kind,
  strength,
  hasCannon,
  hasHorse,
  isDrunk,
  isShaken,
  food,
  isStale,
}: CounterProps): ReactNode {
  const { figures } = COUNTERS[kind];
  const outline =
    (use(OwnSymbols)?.counters as Partial<Record<CounterKind, string>> | undefined)?.[kind] ??
    COUNTERS[kind].outline;
  const size = strength < 100 ? 17 : 40 / String(strength).length + 1.5;
  return (
    <svg viewBox="0 0 40 30" aria-hidden="true" strokeLinejoin="round" opacity={isStale ? 0.62 : 1}>
      {kind === 'regulars' && (
        <OwnSymbol of="standard">
          <path className="juts" d="M3.5 4V-6l11 3.5L3.5 1" fill={COLOURS.regulars} stroke={ink} />
        </OwnSymbol>
      )}
      <path d={outline} fill="none" stroke={paper} strokeWidth="4" />
      <path d={outline} fill={COLOURS[kind]} stroke={ink} strokeWidth="1.3" />
      {(kind === 'refugees' || kind === 'convoy') &&
        [12, 28].map((x) => (
          <circle key={x} cx={x} cy="25" r="4" fill={COLOURS.bark} stroke={ink} />
        ))}
      <text
        x="20"
        y={(kind === 'militia' || kind === 'refugees' ? 13 : 15) + size * 0.33}
        fill={figures}
        fontSize={size}
        fontWeight="700"
        textAnchor="middle"
      >
        {strength}
      </text>
      {food !== undefined && <Food days={food} />}
      {isShaken && (
        <Badge x={4} y={3}>
          <path d="M1-5l-3.5 4.5h5L-1 5" fill="none" stroke={COLOURS.regulars} strokeWidth="1.8" />
        </Badge>
      )}
      {hasHorse && (
        <Badge x={4} y={26}>
          <path d="M-2.5 4c-4.5-10 9.5-10 5 0" fill="none" stroke={ink} strokeWidth="2" />
        </Badge>
      )}
      {hasCannon && (
        <Badge x={36} y={26}>
          <OwnSymbol of="cannon">
            <path d="M-4.5 1.5l9-4" stroke={ink} strokeWidth="3" />
            <circle cx="-1" cy="2" r="2.6" fill={COLOURS.bark} stroke={ink} />
          </OwnSymbol>
        </Badge>
      )}
      {isDrunk && (
        <Badge x={isShaken ? 17 : 4} y={3}>
          <path d="M-3.5-3.5h5v7.5h-5zM1.5-2h2.5v4H1.5" fill={COLOURS.courier} stroke={ink} />
        </Badge>
      )}
    </svg>
  );
}

export function Badge({
  x,
  y,
  fill = paper,
  children,
}: {
  x: number;
  y: number;
  fill?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <g className="juts" transform={`translate(${x} ${y})`}>
      <circle r="7" fill={fill} stroke={ink} />
      {children}
    </g>
  );
}

export function CourierCounter(): ReactNode {
  return (
    <svg viewBox="0 0 40 30" aria-hidden="true" stroke={ink} strokeLinejoin="round">
      <circle cx="20" cy="15" r="13.5" fill={paper} stroke="none" />
      <circle cx="20" cy="15" r="12" fill={COLOURS.courier} strokeWidth="1.3" />
      <OwnSymbol of="courier">
        <path d="M12 10h16v11H12zl8 6.5 8-6.5" fill={paper} />
        <circle cx="20" cy="16.5" r="2" fill={COLOURS.regulars} stroke="none" />
      </OwnSymbol>
    </svg>
  );
}
