import { createContext, type ReactNode, use } from 'react';
import { COLOURS, type Symbols } from '../..';

export const OwnSymbols = createContext<Symbols | undefined>(undefined);

interface OwnSymbolProps {
  of: Exclude<keyof Symbols, 'counters'>;
  /** One colour in place of all its own. */
  wash?: string | undefined;
  children: ReactNode;
}

/** The scenario's drawing if it has one, else the usual one in `children`. */
export function OwnSymbol({ of, wash, children }: OwnSymbolProps): ReactNode {
  const shapes = use(OwnSymbols)?.[of];
  if (!shapes) return children;
  return shapes.map(({ path, fill }) => (
    <path key={path} d={path} fill={fill ? (wash ?? fill) : 'none'} stroke={COLOURS.ink} />
  ));
}
