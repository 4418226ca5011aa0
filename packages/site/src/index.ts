export { plainText, type Block, type Span } from './article.js';
export { readBoard, type Board, type Member, type MemberDay } from './board.js';
export {
  REQUEST_GAP_MS,
  SiteClient,
  type BoardAddress,
  type ClientOptions,
  type Identity,
} from './client.js';
export { readCookie } from './cookie.js';
export { CookieRefused, NoAccess, OutcomeUnknown, SiteError, Unreachable } from './errors.js';
export { exampleBlocks, exampleSnippets, proposeExamples, type Proposal } from './examples.js';
export { readPage, type Page } from './page.js';
export { readReply, type Reply } from './reply.js';
export { StatedValues } from './stated-values.js';
