import { readReply } from './reply.js';

test.each([
  ['That&#39;s the right answer!  <span class="day-success">A star.</span>', 'right', undefined],
  ["That's not the right answer; your answer is\ntoo high.  Please wait one minute.", 'too-high', 60],
  ["That's not the right answer; your answer is too low. So please wait 10 minutes.", 'too-low', 600],
  ["That's not the right answer. It is the right answer for someone else.", 'wrong', 60],
  ["That's not the right answer. (You guessed <code>your answer is too low</code>.)", 'wrong', 60],
  ['You gave an answer too recently. You have 5m 0s left to wait.', 'too-soon', 300],
  ['You gave an answer too recently. You have 1h 2m left to wait.', 'too-soon', 3720],
  ["You don't seem to be solving the right level.", 'wrong-level', undefined],
  ['You need to actually provide an answer.', 'empty', undefined],
  ['The elves are on strike.', 'unknown', undefined],
])('%j is %s', (text, verdict, waitSeconds) => {
  const html = `<header>That's the right answer</header><main><article><p>${text}</p></article></main>`;
  expect(readReply(html)).toMatchObject({ verdict, waitSeconds });
});
