import { multiply, working } from '@adventkit/core';
import Day, { readCourse } from './index.js';

export default working(Day, {
  parse: readCourse,
  part1(course, show) {
    let [horizontal, depth] = [0, 0];
    for (const [command, units] of course) {
      if (command === 'forward') horizontal += units;
      else depth += command === 'down' ? units : -units;
      show.row({ after: `${command} ${units}`, horizontal, depth });
    }
    return multiply(horizontal, depth);
  },
  part2(course, show) {
    let [horizontal, depth, aim] = [0, 0, 0];
    for (const [command, units] of course) {
      if (command === 'forward') [horizontal, depth] = [horizontal + units, depth + aim * units];
      else aim += command === 'down' ? units : -units;
      show.row({ after: `${command} ${units}`, aim, horizontal, depth });
    }
    return multiply(horizontal, depth);
  },
});
