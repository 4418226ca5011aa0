export { allDistances } from './all-distances.js';
export { largestCliques, maximalCliques } from './cliques.js';
export { components } from './components.js';
export { Graph, type GraphOptions } from './graph.js';
export { assign, maximumMatching, type Assignment } from './matching.js';
export { minimumCut, type Cut } from './minimum-cut.js';
export { topologicalOrder } from './topological-order.js';
export { longestTour, shortestTour, type Tour, type TourOptions } from './tour.js';
