import type { ReactNode } from 'react';
import { type Briefing, type Contingent, sideWorth } from '../../battle';
import { capitalised } from '../../engine';
import { useOpenCampaign, useView } from '../../store/session/session';

function rounded(worth: number): string {
  return worth.toLocaleString('en-GB', { maximumFractionDigits: worth >= 100 ? 0 : 1 });
}

/** How each side's strength was reckoned, with every multiplier by name. */
export function FightOdds({ briefing }: { briefing: Briefing }): ReactNode {
  const { screen } = useOpenCampaign();
  const { state } = useView();
  const term = (word: string): string => screen.termOf(state, word);
  const reckoning = ({ men, troops, guns, factors }: Contingent): string => {
    const cannon = guns > 0 ? ` + ${guns} for a ${term('cannon')}` : '';
    const times = factors.map((factor) => ` × ${factor.times} ${term(`for ${factor.reason}`)}`);
    return `${rounded(men)} ${term(troops)}${cannon}${times.join(',')}`;
  };
  return (
    <div className="odds">
      {briefing.sides.map((side) => (
        <div key={side.side} className={side.side}>
          <strong>
            {capitalised(term(side.side))}: {rounded(sideWorth(side))}
          </strong>
          {side.contingents.map((contingent) => (
            <span key={contingent.id + contingent.troops}>{reckoning(contingent)}</span>
          ))}
        </div>
      ))}
    </div>
  );
}
