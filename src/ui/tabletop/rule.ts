import { type HasTabletop, type Tabletop, USUAL_TABLETOP } from '../../battle';
import { useView } from '../../store/session/session';

export function useTabletop(): Tabletop {
  return (useView().state as Partial<HasTabletop>).tabletop ?? USUAL_TABLETOP;
}
