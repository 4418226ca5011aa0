import { multiply, working } from '@adventkit/core';
import { count, exactSum, max } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  part1(farm, show) {
    const areas = farm.shapes.map((shape) => shape.count('#'));
    const side = max(farm.shapes, ({ width, height }) => Math.max(width, height));
    return count(farm.regions, (region) => {
      const [width, height, counts] = region;
      const [presents, cells] = [
        exactSum(counts),
        exactSum(counts, (copies, shape) => multiply(copies, areas[shape]!)),
      ];
      const boxes = Math.floor(width / side) * Math.floor(height / side);
      let [fits, because] = [false, 'too few cells'];
      if (presents <= boxes) [fits, because] = [true, 'a box for each'];
      else if (cells <= width * height)
        [fits, because] = [new Day().part1({ ...farm, regions: [region] }) === 1, 'a search of every way'];
      show.row({
        region: `${width}x${height}`,
        area: width * height,
        'cells needed': cells,
        presents,
        [`${side}x${side} boxes`]: boxes,
        fits,
        'settled by': because,
      });
      return fits;
    });
  },
});
