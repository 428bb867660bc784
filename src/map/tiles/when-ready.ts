/** An effect that must wait for something. What it returns undoes `show`, or calls it off. */
export function whenReady<Value>(
  awaited: Promise<Value>,
  show: (value: Value) => () => void,
): () => void {
  let isWanted = true;
  let hide: (() => void) | undefined;
  void awaited.then((value) => {
    if (isWanted) hide = show(value);
  });
  return () => {
    isWanted = false;
    hide?.();
  };
}
