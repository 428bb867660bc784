import type { ReactNode } from 'react';
import { DiaryDesk } from '../../../../diary/DiaryDesk';
import { Modal } from '../../../../ui/Modal';
import { diarist } from './diarist';

export function DiaryDialog(): ReactNode {
  return (
    <Modal title="The diary" size="wide">
      <DiaryDesk diarist={diarist} />
    </Modal>
  );
}
