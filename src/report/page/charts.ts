import {
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
} from 'chart.js';
import type { Row, SideName, Trend, TrendPoint } from '../../result.ts';
import { quantity, range, signedPercent } from '../figures.ts';
import type { CommitUrl } from '../text.ts';
import { element } from './element.ts';

Chart.register(Filler, Legend, LinearScale, LineController, LineElement, PointElement, Tooltip);

// These colours read well on both the light and the dark page.
const BLUE = '#3b86e8';
const ORANGE = '#e07b1a';
const RED = '#e5484d';
const PURPLE = '#a371f7';
const GREY = '#7d8590';
Chart.defaults.color = GREY;
Chart.defaults.borderColor = `${GREY}30`;

type Point = { x: number; y: number };
type Series = ChartDataset<'line', Point[]>;

interface Plot {
  title: string;
  series: Series[];
  x: (at: number) => string;
  y: (value: number) => string;
  tooltip: (at: number) => string[];
  onClick?: (at: number) => void;
}

function addPlot(parent: HTMLElement, { title, series, x, y, tooltip, onClick }: Plot): void {
  const canvas = element('canvas', { role: 'img', ariaLabel: title });
  parent.append(
    element('figure', {}, element('figcaption', {}, title), element('div', {}, canvas)),
  );
  new Chart(canvas, {
    type: 'line',
    data: { datasets: series.filter(({ data }) => data.length > 0) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      elements: { line: { borderWidth: 1.5 } },
      interaction: { mode: 'nearest', intersect: false },
      onClick: (_event, [active], chart) => {
        const point =
          active && (chart.data.datasets[active.datasetIndex]?.data[active.index] as Point);
        if (point) onClick?.(point.x);
      },
      scales: {
        x: {
          type: 'linear',
          bounds: 'data',
          ticks: {
            precision: 0,
            maxRotation: 0,
            maxTicksLimit: 6,
            includeBounds: false,
            callback: (at) => x(Number(at)),
          },
        },
        y: { grace: '10%', ticks: { maxTicksLimit: 6, callback: (value) => y(Number(value)) } },
      },
      plugins: {
        legend: {
          align: 'end',
          labels: { usePointStyle: true, boxHeight: 7, filter: ({ text }) => text !== '' },
        },
        tooltip: {
          displayColors: false,
          filter: (_item, index) => index === 0,
          callbacks: { title: () => '', label: ({ raw }) => tooltip((raw as Point).x) },
        },
      },
    },
  });
}

export function removeCharts(within: HTMLElement): void {
  for (const canvas of within.querySelectorAll('canvas')) Chart.getChart(canvas)?.destroy();
}

const line = (
  label: string,
  colour: string,
  data: Point[],
  more: Partial<Series> = {},
): Series => ({
  label,
  data,
  borderColor: colour,
  backgroundColor: colour,
  pointRadius: data.length > 60 ? 0 : 2.5,
  ...more,
});

const marks = (
  label: string,
  colour: string,
  data: Point[],
  pointStyle: 'crossRot' | 'triangle' | 'rectRot',
) =>
  line(label, colour, data, {
    showLine: false,
    pointStyle,
    pointRadius: 7,
    pointBorderWidth: 2,
    order: -1,
  });

export function addSamples(parent: HTMLElement, row: Row, paired: boolean): void {
  const points = (side: SideName) => row[side].samples.map((y, index) => ({ x: index + 1, y }));
  const [base, head] = [points('base'), points('head')];
  if (base.length + head.length === 0) return;
  const aside = new Set(row.outliers.map((index) => index + 1));
  const distance = (side: SideName, x: number) =>
    Math.abs((row[side].samples[x - 1] ?? NaN) - (row[side].value ?? 0)) || 0;
  // Unpaired samples only share their number: the outlier is the one further from its median.
  const outlying = (side: SideName, other: SideName) =>
    points(side).filter(
      ({ x }) => aside.has(x) && (paired || distance(side, x) >= distance(other, x)),
    );
  const outliers = [...outlying('base', 'head'), ...outlying('head', 'base')];
  const value = (amount: number) => quantity(amount, row.unit, row.exact);
  const noun = paired ? 'pair' : 'sample';
  addPlot(parent, {
    title: 'Samples in time order',
    series: [
      line('base', BLUE, base),
      line('head', ORANGE, head),
      marks('set aside', RED, outliers, 'crossRot'),
    ],
    x: (at) => `${noun} ${at}`,
    y: value,
    tooltip: (at) => [
      `${noun} ${at}${aside.has(at) ? ', set aside' : ''}`,
      ...Object.entries({ base, head }).flatMap(([side, all]) =>
        all.slice(at - 1, at).map(({ y }) => `${side}: ${value(y)}`),
      ),
    ],
  });
}

export function addTrend(parent: HTMLElement, { points, unit }: Trend, commitUrl: CommitUrl): void {
  const along = (y: (point: TrendPoint) => number) =>
    points.map((point, x) => ({ x, y: y(point) }));
  const changes = along(({ change }) => change);
  const marked = (field: 'step' | 'environmentChange') =>
    changes.filter(({ x }) => points[x]?.[field]);
  const bound = (end: 0 | 1) => along(({ interval }) => interval[end]);
  const medians = along(({ value }) => value);
  const describe = (point: TrendPoint) => [
    `${point.sha.slice(0, 7)}, ${point.time.slice(0, 10)}`,
    `${signedPercent(point.change)} (${range(point.interval)}), measured ${quantity(point.value, unit)}`,
    ...(point.environmentChange === undefined ? [] : [point.environmentChange]),
  ];
  const axes = {
    x: (at: number) => points[at]?.time.slice(0, 10) ?? '',
    tooltip: (at: number) => points.slice(at, at + 1).flatMap(describe),
    onClick(at: number) {
      const url = commitUrl(points[at]?.sha ?? '');
      if (url) window.open(url, '_blank', 'noopener');
    },
  };
  const edge = { pointRadius: 0, borderWidth: 0 };
  addPlot(parent, {
    ...axes,
    title: 'Change since the first commit, from paired runs',
    y: signedPercent,
    series: [
      line('change', BLUE, changes),
      line('', `${BLUE}30`, bound(0), edge),
      line('95% interval', `${BLUE}30`, bound(1), { ...edge, fill: '-1' }),
      marks('step', RED, marked('step'), 'triangle'),
      marks('environment changed', PURPLE, marked('environmentChange'), 'rectRot'),
    ],
  });
  addPlot(parent, {
    ...axes,
    title: 'As measured, on whichever machine ran the job',
    y: (value) => quantity(value, unit),
    series: [line('median', GREY, medians)],
  });
}
