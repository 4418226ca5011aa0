import { working } from '@adventkit/core';
import { chunks, draw, Grid, minBy } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  parse: (input, _image, { width, height }) =>
    chunks(input.digits(), width * height).map((layer) => Grid.from(chunks(layer, width))),
  part1(layers, show) {
    const rows = layers.map((layer, index) => ({
      layer: index + 1,
      zeros: layer.count(0),
      ones: layer.count(1),
      twos: layer.count(2),
    }));
    const { layer, ones, twos } = minBy(rows, ({ zeros }) => zeros);
    show.table(rows);
    show.note(`Layer ${layer} has the fewest zeros. Its ones times its twos are ${ones} * ${twos}.`);
    return ones * twos;
  },
  part2(layers, show) {
    let image = layers[0]!.map(() => 2);
    for (const [index, layer] of layers.entries()) {
      image = image.map((pixel, at) => (pixel === 2 ? layer.at(at)! : pixel));
      show.map(
        `Down to layer ${index + 1}`,
        image.map((pixel) => '.#?'[pixel]),
      );
      if (image.count(2) === 0) break;
    }
    show.note('A pixel is white at #, black at a dot, and still transparent at ?.');
    return draw(image.findAll(1));
  },
});
