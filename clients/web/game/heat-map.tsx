// Each square's chance of a hit, as a shade and a figure. Every step of an analysis changes nearly all of them, and a slow phone
// paints one canvas far sooner than it lays out that many elements. The cells above it tell a screen reader the same figures.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../../functions/engine/index.ts';
import type { Square } from '../../sdk/index.ts';
import { useSize } from '../use-size.ts';
import type { Look } from './cells.tsx';

/** A hotter square is too bright for white figures. */
const BRIGHT_ABOVE = 0.55;

interface HeatMapProps {
  readonly grid: Grid;
  readonly chances: readonly number[];
  readonly lookOf: (square: Square) => Look;
}

function paint(pen: CanvasRenderingContext2D, { grid, chances, lookOf }: HeatMapProps): void {
  const { width, height } = pen.canvas;
  const side = width / grid.size;
  const hottest = Math.max(0.01, ...chances);
  pen.clearRect(0, 0, width, height);
  pen.font = `600 ${0.36 * side}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const [square, chance] of chances.entries()) {
    const point = grid.toPoint(square);
    const [x, y, heat] = [point.col * side, point.row * side, chance / hottest];
    const { state, percent } = lookOf(point);
    pen.fillStyle = `rgb(255 214 102 / ${Math.round(92 * heat)}%)`;
    pen.fillRect(x, y, side, side);
    if (state !== 'water' || percent === undefined) continue;
    // The dark figure is the white one's shadow, and stands alone on a bright square.
    const write = (color: string, inset: number) => {
      pen.fillStyle = color;
      pen.fillText(String(percent), x + inset * side, y + inset * side);
    };
    write('#10263a', 0.525);
    if (heat <= BRIGHT_ABOVE) write('#fff', 0.5);
  }
}

export function HeatMap(props: HeatMapProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = Math.round((useSize(canvas)?.width ?? 0) * devicePixelRatio);
  useLayoutEffect(() => {
    if (pixels > 0) paint(canvas.current!.getContext('2d')!, props);
  });
  return <canvas ref={canvas} class="heat-map" width={pixels} height={pixels} />;
}
