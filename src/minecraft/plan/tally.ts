export { largestFirst, Tally, totalOf } from '../tally.js';
