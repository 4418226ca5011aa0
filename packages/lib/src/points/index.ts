export { bounds, bounds3, type Bounds } from './bounds.js';
export {
  ALL_DIRECTIONS,
  DIRECTIONS,
  DOWN,
  LEFT,
  reverse,
  RIGHT,
  turnLeft,
  turnRight,
  UP,
} from './directions.js';
export { draw } from './draw.js';
export { direction, facing, facings } from './facing.js';
export { HEX_FLAT, HEX_POINTY, hexDistance } from './hex.js';
export { PointMap } from './point-map.js';
export { PointSet } from './point-set.js';
export { cross, difference, dot, manhattan, move, point, samePoint, scale, type Point } from './point.js';
export {
  cross3,
  difference3,
  DIRECTIONS_3D,
  dot3,
  manhattan3,
  move3,
  point3,
  samePoint3,
  scale3,
  type Point3,
} from './point3.js';
export { latticePoints, polygonArea } from './polygon.js';
export { randomOutline } from './random-outline.js';
