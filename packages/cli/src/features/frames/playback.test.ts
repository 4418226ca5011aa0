import { unstyled } from '../../base/text/style.js';
import { Playback } from './playback.js';

test('it plays to the end, pauses, steps and changes speed', () => {
  const playback = new Playback(['a', 'b', 'c']);
  const shown = () => unstyled(playback.lines(20, 5).join('|'));
  playback.tick();
  expect(shown()).toMatch(/^b\|2\/3 {2}20\/s/);
  playback.press('left');
  expect(shown()).toMatch(/^a\|1\/3 {2}paused/);
  for (const key of ['space', '+']) playback.press(key);
  expect([playback.isPaused, playback.delayMs]).toEqual([false, 25]);
  playback.tick();
  playback.tick();
  expect(shown()).toMatch(/^c\|3\/3 {2}paused/);
});

test('a tall frame is drawn two rows to a line, and cropped to the screen', () => {
  expect(new Playback(['#.#.\n##..\n.#\n..']).lines(3, 3).slice(0, -1)).toEqual(['█▄▀', ' ▀']);
});
