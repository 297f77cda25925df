import { execFileSync } from 'node:child_process';
import { cleanEnvironment } from '../project.js';
import { TOKENS } from './rest.js';

export const basicAuthorization = (token) => `basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;

/** Serves the repository in `dir` as a private one, through git's own CGI program. */
export function gitHandlers(dir) {
  const serve = (path) => (request) => {
    if (!Object.values(TOKENS).some(({ value }) => request.authorization === basicAuthorization(value))) {
      return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' } };
    }
    const env = cleanEnvironment({
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      PATH_INFO: `/.git/${path}`,
      QUERY_STRING: request.url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
    });
    const reply = execFileSync('git', ['http-backend'], { env, input: request.bytes, maxBuffer: 1 << 28 });
    const end = reply.indexOf('\r\n\r\n');
    const type = /^content-type: (.*)$/im.exec(reply.subarray(0, end).toString())[1];
    return { status: 200, headers: { 'content-type': type }, bytes: reply.subarray(end + 4) };
  };
  return {
    'GET /{owner}/{repo}/info/refs': serve('info/refs'),
    'POST /{owner}/{repo}/git-upload-pack': serve('git-upload-pack'),
  };
}
