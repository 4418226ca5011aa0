import { testCalendar } from '../support/calendar.js';

testCalendar('--long');
