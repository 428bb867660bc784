import { useCallback, useSyncExternalStore } from 'react';
import { useMap } from 'react-leaflet';
import { useSettings } from '../../store/settings/settings';
import { boxAbout, type Point } from '../../terrain';
import { figureSize } from '../layout/sizes';
import { clearCorner, type Corner, elbowRoom, type Stander } from './elbow-room';

/** How far over life size figures may be drawn before they need more room. */
const ALLOWED_FOR = 1.6;
/** A tag, in pixels at the usual size of text. */
const TAG = { letter: 5.4, ends: 8, height: 14 };

interface Spread {
  nudges: Map<string, Point>;
  /** Where a name would hide no other figure of this size, in inches. */
  cornerFor: (id: string, name: string, size: number) => Corner | undefined;
}

/** Sets figures apart, as large as they are drawn at this zoom and counter size. */
export function useElbowRoom(figures: readonly Stander[]): Spread {
  const map = useMap();
  const watchZoom = useCallback(
    (onZoom: () => void) => {
      map.on('zoomend', onZoom);
      return (): void => void map.off('zoomend', onZoom);
    },
    [map],
  );
  const zoom = useSyncExternalStore(watchZoom, () => map.getZoom());
  const counterSize = useSettings((settings) => settings.counterSize);
  const textSize = useSettings((settings) => settings.textSize);
  const scale = 2 ** zoom;
  const enlarged = figureSize(scale, counterSize) / scale;
  const growth = Math.max(1, enlarged / ALLOWED_FOR);
  const nudges = elbowRoom(figures.map((figure) => ({ ...figure, room: figure.room * growth })));
  const drawnAt = ({ id, at }: Stander): Point => {
    const { x = 0, y = 0 } = nudges.get(id) ?? {};
    return { x: at.x + x, y: at.y + y };
  };
  const cornerFor: Spread['cornerFor'] = (id, name, size) => {
    const own = figures.find((figure) => figure.id === id);
    const [across, inches] = [size * enlarged, textSize / scale];
    const others = figures
      .filter((figure) => figure !== own)
      .map((figure) => boxAbout(drawnAt(figure), across, across));
    const width = (TAG.ends + TAG.letter * name.length) * inches;
    return (
      own &&
      clearCorner({ at: drawnAt(own), across }, { width, height: TAG.height * inches }, others)
    );
  };
  return { nudges, cornerFor };
}
