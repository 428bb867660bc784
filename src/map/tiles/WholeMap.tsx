import { type ReactNode, useEffect, useRef } from 'react';
import type { Backdrop } from '../../contracts/backdrop';
import { memoize } from '../../engine';
import { paperBox } from '../../terrain';
import { paintWhole } from './whole-map';

interface WholeMapProps {
  /** It is drawn again whenever this is a different object. */
  backdrop: Backdrop;
  label: string;
}

/** Along the longer side. */
const PIXELS = 800;

function scaleOf({ grid }: Backdrop): number {
  const { left, top, right, bottom } = paperBox(grid);
  return PIXELS / Math.max(right - left, bottom - top);
}

const pictureOf = memoize(async (backdrop: Backdrop) => paintWhole(backdrop, scaleOf(backdrop)));

/** A still picture of a whole map, as wide as the room that it is given. */
export function WholeMap({ backdrop, label }: WholeMapProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, right, bottom } = paperBox(backdrop.grid);
  const scale = scaleOf(backdrop);
  useEffect(() => {
    let isWanted = true;
    // A blank sheet is left if it cannot be drawn: nothing depends on the picture.
    pictureOf(backdrop).then(
      (whole) => isWanted && canvas.current?.getContext('2d')?.drawImage(whole, 0, 0),
      () => undefined,
    );
    return (): void => {
      isWanted = false;
    };
  }, [backdrop]);
  return (
    <canvas
      ref={canvas}
      className="paper-picture"
      role="img"
      aria-label={label}
      width={Math.floor((right - left) * scale)}
      height={Math.floor((bottom - top) * scale)}
      style={{ display: 'block', width: '100%' }}
    />
  );
}
