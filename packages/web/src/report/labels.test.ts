import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { boxAround, overlap, placeLabels } from './labels.ts';

const MAP = { width: 340, height: 200 };
const point = fc.record({
  x: fc.integer({ min: 0, max: MAP.width }),
  y: fc.integer({ min: 0, max: MAP.height }),
  width: fc.integer({ min: 5, max: 200 }),
});

test('no label covers another or a point, or leaves the map', () => {
  const check = fc.property(fc.array(point, { maxLength: 60, size: 'max' }), (points) => {
    const labels = placeLabels(points, MAP, 12).filter(Boolean);
    const boxes = [...labels, ...points.map(boxAround)];
    expect(labels.length).toBeLessThanOrEqual(12);
    for (const label of labels) {
      expect(boxes.filter((box) => overlap(box, label))).toEqual([label]);
      const { x, y, width, height } = label;
      const margins = [x, y, MAP.width - x - width, MAP.height - y - height];
      expect(Math.min(...margins)).toBeGreaterThan(-1e-9);
    }
  });
  fc.assert(check, { seed: 1 });
});

test('copies on one spot are all named, the further ones at the end of a line', () => {
  const labels = placeLabels(Array(6).fill({ x: 170, y: 100, width: 60 }), MAP, 40);
  expect(labels).not.toContain(undefined);
  expect(labels[0].lead).toBeUndefined();
  expect(labels[5].lead).toBeDefined();
});
