import { lazyTool } from '../../store/play/dialogs';

export const TABLETOP_RULE_TOOL = lazyTool(
  'tabletop-rule',
  'Tabletop fights…',
  async () => (await import('./TabletopRuleDialog')).TabletopRuleDialog,
);
