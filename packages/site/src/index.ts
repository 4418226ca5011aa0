export { plainText, type Block, type Span } from './article.js';
export { OutcomeUnknown, REQUEST_GAP_MS, SiteClient, SiteError, type ClientOptions } from './client.js';
export { readCookie } from './cookie.js';
export { exampleBlocks, proposeExamples, type Proposal } from './examples.js';
export { readPage, type Page } from './page.js';
export { readReply, type Reply } from './reply.js';
