import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';

const HEIGHT = 220;
/** These show on both themes. Each line also has its own dashes, so that none depends on its colour. */
const LINES = [
  { stroke: '#2680d9' },
  { stroke: '#d9730d', dash: [8, 4] },
  { stroke: '#2f9e63', dash: [2, 3] },
  { stroke: '#a35fd1', dash: [12, 3, 2, 3] },
];

const LEGEND_BORDERS = ['solid', 'dashed', 'dotted', 'double'];

interface ChartProps {
  readonly label: string;
  readonly dates: readonly string[];
  /** A value for each date, by the line's name. Null leaves a gap. */
  readonly lines: Record<string, (number | null)[]>;
  readonly unit?: string;
}

const themed = (name: string) => () => getComputedStyle(document.documentElement).getPropertyValue(name);
const dayAt = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });

function optionsFor({ lines, unit = '' }: ChartProps, width: number): uPlot.Options {
  const axis = { stroke: themed('--muted'), grid: { stroke: themed('--line'), width: 1 }, ticks: { show: false } };
  const wholeSteps = [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power));
  return {
    width,
    height: HEIGHT,
    legend: { markers: { dash: (_chart, line) => LEGEND_BORDERS[line - 1] ?? 'solid' } },
    cursor: { drag: { x: false }, y: false },
    scales: { x: { time: false }, y: { range: (_chart, _least, most) => [0, Math.max(1, most) * 1.08] } },
    axes: [
      {
        ...axis,
        size: 28,
        space: 70,
        incrs: [1, 2, 7, 14, 28, 91].map((days) => days * 86_400),
        values: (_chart, ticks) => ticks.map(dayAt),
      },
      { ...axis, incrs: wholeSteps, values: (_chart, ticks) => ticks.map((tick) => tick.toLocaleString() + unit) },
    ],
    series: [
      { label: 'Day', value: (_chart, seconds) => (seconds === null ? '–' : dayAt(seconds)) },
      ...Object.keys(lines).map(
        (label, index): uPlot.Series => ({
          label,
          width: 2,
          points: { size: 4 },
          ...LINES[index],
          value: (_chart, value) => (value === null ? '–' : value.toLocaleString() + unit),
        }),
      ),
    ],
  };
}

/** A line chart by day. A screen reader gets only its label, so show the same numbers in a table too. */
export function Chart(props: ChartProps) {
  const holder = useRef<HTMLDivElement>(null);
  const data: uPlot.AlignedData = [props.dates.map((date) => Date.parse(date) / 1000), ...Object.values(props.lines)];
  useEffect(() => {
    const element = holder.current!;
    const chart = new uPlot(optionsFor(props, element.clientWidth), data, element);
    const resizing = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, [JSON.stringify(data)]);
  return <div ref={holder} class="plot" role="img" aria-label={props.label} />;
}
