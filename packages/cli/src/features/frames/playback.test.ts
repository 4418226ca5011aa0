import { styled } from '@adventkit/core';
import { bold, red, unstyled } from '../../base/text/style.js';
import { Playback, stillOf } from './playback.js';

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

test('a styled frame has its colours and its caption, whole or halved', () => {
  const frame = String(styled('##.\no.1\n...', { caption: 'round\n3', colours: { '#1': 'red' } }));
  const lines = (rows) => new Playback([frame]).lines(20, rows).slice(0, -1);
  expect(lines(5)).toEqual([`${red('##')}.`, `o.${red('1')}`, '...', bold('round 3')]);
  expect(lines(4)).toEqual([red('█') + red('▀') + red('▄'), '   ', bold('round 3')]);
  expect(unstyled(stillOf(String(styled(() => [{ x: 1, y: 0 }], { caption: 0 }))))).toBe(' #\n0');
  expect(() => String(styled('#', { colours: { '#': 'pink' as never } }))).toThrow(/red, green/);
});
