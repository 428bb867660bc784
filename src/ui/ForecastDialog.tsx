import type { ReactNode } from 'react';
import { ForecastPanel } from './ForecastPanel';
import { Modal } from './Modal';

export function ForecastDialog(): ReactNode {
  return (
    <Modal title="The forecast" size="wide">
      <p>
        Plays it a thousand times with different dice and nobody in a seat. Your campaign is not
        touched.
      </p>
      <ForecastPanel />
    </Modal>
  );
}
