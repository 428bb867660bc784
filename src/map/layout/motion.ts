import { type LatLngTuple, type Marker } from 'leaflet';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Slides a marker at an even pace, so that one step runs on into the next. Gives a way to stop. */
export function slide(marker: Marker, [lat, lng]: LatLngTuple, duration: number): () => void {
  const from = marker.getLatLng();
  if (duration === 0 || prefersStillness() || from.equals([lat, lng])) {
    marker.setLatLng([lat, lng]);
    return () => undefined;
  }
  const start = performance.now();
  const step = (): void => {
    const share = Math.min(1, (performance.now() - start) / duration);
    marker.setLatLng([from.lat + (lat - from.lat) * share, from.lng + (lng - from.lng) * share]);
    if (share < 1) frame = requestAnimationFrame(step);
  };
  let frame = requestAnimationFrame(step);
  return () => cancelAnimationFrame(frame);
}
