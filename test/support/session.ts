// Runs what a page of the manual shows. A page speaks to this through comments, which a reader does not see:
//
//   <!-- file: PATH -->      The next code block is saved as that file.
//   <!-- setup: COMMAND -->  A shell command prepares the folder. $DOCS is the manual's folder.
//   <!-- not run -->         The next session needs a person, and is passed over.
//
// Each line of a `console` block that starts with `$ ` is run, and must print the lines below it.
import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ROOT, type Sandbox } from './sandbox.js';

const STEP = /<!-- setup: (.*?) -->|(?:<!-- (file: .*?|not run) -->\s+)?^```(\w*)\n([^]*?)^```/gm;

/** A text without what differs from one run to the next. */
export function steady(text: string) {
  return text
    .replace(/^.*\d (µs|ms|s)\b.*$/gm, (line) =>
      line.replace(/ *[\d.]+ (µs|ms|s)\b/g, ' TIME').replace(/ +/g, ' '),
    )
    .replace(/^(Day +Title.*?) +Time$/gm, '$1 Time')
    .replace(/^Ran all test suites.*$/gm, '')
    .replace(/ \(\d+ ms\)| \( TIME\)|, estimated TIME/g, '')
    .replace(/^ +✓/gm, '✓')
    .replace(/\d+ inputs? tried/g, 'some inputs tried')
    .replace(/\/tmp\/aoc-\w+/g, 'FOLDER');
}

/** The page, with the output of each of its commands as it is now. */
export async function replayed(page: string, box: Sandbox, login: NodeJS.ProcessEnv) {
  box.write('../bin/aoc', `#!/bin/sh\nexec "${process.execPath}" "${box.bin}" "$@"\n`);
  chmodSync(box.path('../bin/aoc'), 0o755);
  const env = {
    ...box.env,
    ROOT,
    DOCS: join(ROOT, 'docs'),
    PATH: box.path('../bin') + delimiter + box.env.PATH,
  };
  let cwd = box.root;

  const run = async (command: string) => {
    // A reader has logged in by the time of the first fetch.
    if (command.startsWith('aoc fetch')) Object.assign(env, login);
    // The site's client would wait between its requests.
    const pace = join(box.home, '.config', 'adventkit', 'pace.json');
    if (existsSync(pace)) writeFileSync(pace, JSON.stringify({ format: 1, lastRequest: 0, coolDowns: {} }));
    const script = `exec 2>&1 </dev/null\n${command}\necho; pwd`;
    const printed = await new Promise<string>((resolve) =>
      execFile('sh', ['-c', script], { cwd, env }, (_, stdout) => resolve(stdout)),
    );
    const lines = printed.trimEnd().split('\n');
    cwd = lines.pop()!;
    // A checkout adds a line on where its command is.
    return lines
      .filter((line) => !line.startsWith('Until adventkit is installed'))
      .join('\n')
      .trimEnd();
  };

  let text = '';
  let end = 0;
  for (const { 1: setup, 2: mark, 3: language, 4: body, 0: whole, index } of page.matchAll(STEP)) {
    if (setup) await run(setup);
    else if (mark?.startsWith('file: ')) {
      const path = join(cwd, mark.slice('file: '.length));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, body);
    } else if (language === 'console' && !mark) {
      const lines = [];
      for (const [line, command] of body.matchAll(/^\$ (.*)$/gm)) lines.push(line, await run(command));
      text += `${page.slice(end, index)}\`\`\`console\n${lines.filter(Boolean).join('\n')}\n\`\`\``;
      end = index + whole.length;
    }
  }
  return text + page.slice(end);
}
