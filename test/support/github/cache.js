const CACHE = '/_apis/artifactcache';
export const CACHE_ROUTES = {
  findEntry: `GET ${CACHE}/cache`,
  download: `GET ${CACHE}/archives/{id}`,
  reserve: `POST ${CACHE}/caches`,
  upload: `PATCH ${CACHE}/caches/{id}`,
  commit: `POST ${CACHE}/caches/{id}`,
};

/** A job's ACTIONS_RUNTIME_TOKEN: the refs that it reads, nearest first, and the one that it writes. */
export function runtimeToken(scopes) {
  return Buffer.from(JSON.stringify(scopes)).toString('base64url');
}

function scopesOf({ authorization }) {
  return JSON.parse(Buffer.from(authorization.replace('Bearer ', ''), 'base64url'));
}

/** Version 1 of the cache protocol: immutable entries, found by scope, then by whole key, then by newest prefix. */
export function cacheHandlers(github) {
  const entries = github.cacheEntries;
  const entryOf = ({ parameters }) => entries.find(({ id }) => id === Number(parameters.id));
  return {
    [CACHE_ROUTES.findEntry](request) {
      const { searchParams } = request.url;
      for (const scope of scopesOf(request).read) {
        const visible = entries.filter(
          (e) => e.saved && e.scope === scope && e.version === searchParams.get('version'),
        );
        for (const key of searchParams.get('keys').split(',')) {
          const found = visible.find((e) => e.key === key) ?? visible.findLast((e) => e.key.startsWith(key));
          if (!found) continue;
          const archiveLocation = `${github.url}${CACHE}/archives/${found.id}`;
          return { status: 200, json: { cacheKey: found.key, scope, archiveLocation } };
        }
      }
      return { status: 204 };
    },
    [CACHE_ROUTES.download]: (request) => ({ status: 200, bytes: entryOf(request).archive }),
    [CACHE_ROUTES.reserve](request) {
      const { key, version, cacheSize } = request.json;
      const scope = scopesOf(request).write;
      if (!scope) return { status: 403, json: { message: 'cache write denied: the token has no writable scope' } };
      if (entries.some((e) => e.scope === scope && e.key === key && e.version === version)) {
        return { status: 409, json: { message: 'Cache already exists' } };
      }
      entries.push({ id: github.nextId(), scope, key, version, archive: Buffer.alloc(cacheSize), saved: false });
      return { status: 201, json: { cacheId: entries.at(-1).id } };
    },
    [CACHE_ROUTES.upload](request) {
      request.bytes.copy(entryOf(request).archive, Number(/\d+/.exec(request.headers['content-range'])[0]));
      return { status: 204 };
    },
    [CACHE_ROUTES.commit](request) {
      entryOf(request).saved = true;
      return { status: 204 };
    },
  };
}
