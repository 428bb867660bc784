import type { Map as LeafletMap } from 'leaflet';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import type { Backdrop } from '../../contracts/backdrop';
import { useFocus } from '../../store/interface/focus';
import { openDialog } from '../../store/play/dialogs';
import { IconButton } from '../../controls/Icon';
import { showSheet } from '../layout/framing';
import { ZoomButtons } from './PlainMap';

const useSlot = create<{ slot: HTMLElement | null }>(() => ({ slot: null }));

function keepSlot(slot: HTMLElement | null): void {
  useSlot.setState({ slot });
}

/** Lets a board add a button of its own to the map's. */
export function BoardButton({ children }: { children: ReactNode }): ReactNode {
  const { slot } = useSlot();
  return slot && createPortal(children, slot);
}

export function MapButtons({ map, backdrop }: { map: LeafletMap; backdrop: Backdrop }): ReactNode {
  const isFollowing = useFocus((focus) => focus.isFollowing);
  return (
    <div className="map-buttons" role="group" aria-label="Map">
      <div className="slot" ref={keepSlot} />
      <ZoomButtons map={map} onWhole={() => showSheet(map, backdrop, 'whole')} />
      <IconButton
        icon="follow"
        label="Follow the action"
        aria-pressed={isFollowing}
        onClick={() => useFocus.setState({ isFollowing: !isFollowing })}
      />
      <IconButton icon="key" label="Legend" onClick={() => openDialog('legend')} />
    </div>
  );
}
