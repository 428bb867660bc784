/** The only words of ours that conversion changes: as version 1 had them, and as they are. */
const CORRECTIONS = new Map([
  ['Macphail, Vause or Masopha', 'Vause and Masopha'],
  [
    'Each turn that he rides with his spectacles.',
    'For Brickhill, as he rides with his spectacles.',
  ],
  [
    'Each turn, for each animal that nobody guides.',
    'Each turn, for each animal that nobody guides, from the way that it faces.',
  ],
  [
    'For the defenders, as the border is first crossed.',
    'For the defenders, as you first cross their border.',
  ],
]);

export const corrected = (old) =>
  JSON.parse(JSON.stringify(old), (_, value) => CORRECTIONS.get(value) ?? value);
