import type { ReactNode } from 'react';
import './facts.css';

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="facts">{children}</dl>;
}

export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div data-fact={name}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface HeadingProps {
  symbol: ReactNode;
  name: string;
  kind: string;
}

export function PieceHeading({ symbol, name, kind }: HeadingProps): ReactNode {
  return (
    <header className="piece-heading">
      <span className="symbol">{symbol}</span>
      <div>
        <h3>{name}</h3>
        <p>{kind}</p>
      </div>
    </header>
  );
}
