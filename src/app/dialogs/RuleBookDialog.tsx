import type { ReactNode } from 'react';
import { useOpenCampaign } from '../../store/session/session';
import { Modal } from '../../controls/Modal';

export function RuleBookDialog(): ReactNode {
  const { screen } = useOpenCampaign();
  return (
    <Modal title="The rule book" size="wide">
      <screen.RuleBook />
    </Modal>
  );
}
