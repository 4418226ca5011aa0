export { intersectBoxes, shiftBox, subtractBox, volume, type Box } from './box.js';
export { contains, intersect, interval, overlaps, shift, size, subtract, type Interval } from './interval.js';
export { merge, mergedContains } from './merge.js';
