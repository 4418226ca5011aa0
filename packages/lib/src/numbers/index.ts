export { add, multiply, type Integer } from '@adventkit/core';
