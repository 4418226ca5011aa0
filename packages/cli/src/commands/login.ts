import { UsageError } from '../base/usage-error.js';
import { command } from './command.js';
import { text } from './flags.js';

export default command({
  usage: 'login',
  summary: 'Store your cookie and contact for the site',
  // yargs would repeat an unknown argument in its complaint, and here that may be the cookie.
  flags: (yargs) =>
    yargs
      .strict(false)
      .strictOptions()
      .options({
        file: text('file', 'Read the cookie from this file'),
        contact: text('contact', 'Your email address or URL, which the site asks tools to send'),
      }),
  async run(flags, use) {
    if (flags._.length > 1) {
      throw new UsageError(
        'an argument would stay in your shell’s history. Paste the cookie at the prompt, or pipe it in',
      );
    }
    const { Login } = await import('../features/login/login.js');
    return use(Login).run(flags);
  },
});
