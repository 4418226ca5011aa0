import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);
