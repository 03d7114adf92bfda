import { type Figure, meetsTarget, ratioOf } from './figure.ts';

const ROW = 22;
const LEFT = 430;
const SCALE = 110;
const WIDEST = 3;

/** A bar for each figure: our cost as a multiple of the other's, so that shorter is always better. */
export function drawChart(figures: readonly Figure[]): string {
  const height = 60 + figures.length * ROW;
  const bars = figures.map((figure, index) => {
    const cost = figure.unit === 'moves/s' ? 1 / ratioOf(figure) : ratioOf(figure);
    const [y, width] = [44 + index * ROW, Math.round(Math.min(cost, WIDEST) * SCALE)];
    const colour = { true: '#1d7a4b', false: '#c23a22', undefined: '#62768a' }[`${meetsTarget(figure)}` as const];
    return [
      `<text x="${LEFT - 8}" y="${y + 12}" text-anchor="end">${figure.name}, beside ${figure.beside}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${width}" height="15" fill="${colour}"/>`,
      `<text x="${LEFT + Math.max(width, SCALE) + 6}" y="${y + 12}">${cost.toFixed(2)}×</text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 ${height}" font-family="sans-serif" font-size="12" fill="#10263a">`,
    '<title>Time or memory as a multiple of the comparison</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    '<text x="410" y="22" text-anchor="middle" font-weight="bold">Time or memory as a multiple of the comparison. Shorter is better. Green: target met. Red: missed. Grey: none.</text>',
    ...bars,
    `<path d="M${LEFT + SCALE} 38V${height - 14}" stroke="#10263a" stroke-dasharray="3"/>`,
    '</svg>\n',
  ].join('\n');
}
