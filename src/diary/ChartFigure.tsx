import type { ReactNode } from 'react';
import { type Chart, tableOf, ticksOver } from '../files';

const [WIDTH, HEIGHT] = [400, 220];
const PLOT = { left: 48, top: 10, right: WIDTH - 16, bottom: HEIGHT - 40 };

/** So that no line depends on its colour, and one that lies over another leaves it showing. */
const DASHES = [undefined, '7 4', '2 3'];

function inWords({ title, turnWord, turns, series }: Chart): string {
  const on = (index: number): string => `on ${turnWord.toLowerCase()} ${turns.at(index)}`;
  const courses = series.map(({ name, values }) => {
    const latest = turns.length > 1 ? `, ${values.at(-1)} ${on(-1)}` : '';
    return `${name}: ${values[0]} ${on(0)}${latest}.`;
  });
  return [`${title}.`, ...courses].join(' ');
}

function Plot({ chart }: { chart: Chart }): ReactNode {
  const { turns, turnWord, series } = chart;
  const [first = 0, last = 0] = [turns[0], turns.at(-1)];
  const levels = ticksOver(0, Math.max(1, ...series.flatMap(({ values }) => values)));
  const marks = ticksOver(first, last).filter((turn) => turn >= first && turn <= last);
  const along = (from: number, to: number, share: number): number =>
    Math.round(10 * (from + (to - from) * share)) / 10;
  const xOf = (turn = first): number =>
    along(PLOT.left, PLOT.right, last > first ? (turn - first) / (last - first) : 0.5);
  const yOf = (value = 0): number => along(PLOT.bottom, PLOT.top, value / (levels.at(-1) ?? 1));
  // Stepped, because men and places are lost all at once.
  const pathOf = (values: number[]): string =>
    `M${xOf()} ${yOf(values[0])}${values.map((value, at) => `H${xOf(turns[at])}V${yOf(value)}`).join('')}`;
  return (
    <svg className="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={inWords(chart)}>
      {levels.map((level) => (
        <g key={level} transform={`translate(0 ${yOf(level)})`}>
          <line x1={PLOT.left} x2={PLOT.right} />
          <text x={PLOT.left - 7} y="4" textAnchor="end">
            {level}
          </text>
        </g>
      ))}
      {marks.map((turn) => (
        <g key={turn} transform={`translate(${xOf(turn)} ${PLOT.bottom})`}>
          <line y2="5" />
          <text y="19" textAnchor="middle">
            {turn}
          </text>
        </g>
      ))}
      <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 4} textAnchor="middle">
        {turnWord}
      </text>
      {series.map(({ colour, values }, index) => (
        <g key={index}>
          <path
            d={pathOf(values)}
            stroke={colour}
            strokeDasharray={DASHES[index % DASHES.length]}
          />
          <circle
            cx={xOf(last)}
            cy={yOf(values.at(-1))}
            r={Math.max(2, 4.5 - index)}
            fill={colour}
          />
        </g>
      ))}
    </svg>
  );
}

function Figures({ chart }: { chart: Chart }): ReactNode {
  const { heads, rows } = tableOf(chart);
  return (
    <details>
      <summary>The figures</summary>
      <table aria-label={chart.title}>
        <thead>
          <tr>
            {heads.map((head, index) => (
              <th key={index} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([turn, ...values]) => (
            <tr key={turn}>
              <th scope="row">{turn}</th>
              {values.map((value, index) => (
                <td key={index}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** It needs no script, so the dialog and the web page show the same thing. */
export function ChartFigure({ chart }: { chart: Chart }): ReactNode {
  return (
    <figure className="chart">
      <figcaption>{chart.title}</figcaption>
      <Plot chart={chart} />
      <ul>
        {chart.series.map(({ name, colour, values }, index) => (
          <li key={index}>
            <svg viewBox="0 0 26 6" aria-hidden="true">
              <path d="M0 3h26" stroke={colour} strokeDasharray={DASHES[index % DASHES.length]} />
            </svg>
            {name} <strong>{values.at(-1)}</strong>
          </li>
        ))}
      </ul>
      <Figures chart={chart} />
    </figure>
  );
}
