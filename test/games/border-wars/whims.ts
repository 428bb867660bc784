/** Any order at all, of which many are refused. */
export function whim({ armies, towns, countries, scenario }, random) {
  const any = (list) => random.draw(list, 1)[0]?.id ?? 'nobody';
  const his = armies.filter(({ country }) => country === scenario.player);
  const army = any(his);
  return random.draw(
    [
      ...Array.from({ length: 6 }, () => ({
        type: 'order',
        army,
        target: any([...towns, ...armies]),
      })),
      { type: 'split', army, men: random.between(1, 5000) },
      { type: 'merge', army, part: any(his) },
      { type: 'hand-over', army },
      { type: 'declare', on: any(countries), byTable: random.between(0, 1) === 0 },
      { type: 'level', between: [any(countries), any(countries)], level: random.between(5, 7) },
      { type: 'strength', id: any(armies), men: random.between(1, 9000) },
    ],
    1,
  )[0];
}
