import type { ReactNode } from 'react';
import { useCampaign } from './shared/hooks';
import { ScenarioNote } from './shared/ScenarioNote';

export function RuleBookNote(): ReactNode {
  const { title, note } = useCampaign().state.scenario;
  return (
    note && (
      <details>
        <summary>About {title}</summary>
        <ScenarioNote note={note} />
      </details>
    )
  );
}
