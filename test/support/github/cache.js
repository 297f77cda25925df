const CACHE = '/_apis/artifactcache';
export const CACHE_ROUTES = {
  findEntry: `GET ${CACHE}/cache`,
  download: `GET ${CACHE}/archives/{id}`,
  reserve: `POST ${CACHE}/caches`,
  upload: `PATCH ${CACHE}/caches/{id}`,
  commit: `POST ${CACHE}/caches/{id}`,
};

const SERVICE = '/twirp/github.actions.results.api.v1.CacheService';
/** Version 2, which github.com speaks. The archives lie in blob storage, at signed addresses. */
export const CACHE_V2_ROUTES = {
  findEntry: `POST ${SERVICE}/GetCacheEntryDownloadURL`,
  download: 'GET /account/container/{id}',
  reserve: `POST ${SERVICE}/CreateCacheEntry`,
  upload: 'PUT /account/container/{id}',
  commit: `POST ${SERVICE}/FinalizeCacheEntryUpload`,
};

/** The client takes a server under .localhost for github.com. It only reads that name, and connects to `github`. */
export function cacheV2Variables(github) {
  return {
    GITHUB_SERVER_URL: 'http://github.localhost',
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_CACHE_URL: '',
  };
}

/** A job's ACTIONS_RUNTIME_TOKEN: the refs that it reads, nearest first, and the one that it writes. */
export function runtimeToken(scopes) {
  return Buffer.from(JSON.stringify(scopes)).toString('base64url');
}

function scopesOf({ authorization }) {
  return JSON.parse(Buffer.from(authorization.replace('Bearer ', ''), 'base64url'));
}

/** Entries are immutable, and are found by scope, then by whole key, then by newest prefix. */
export function cacheHandlers(github) {
  const entries = github.cacheEntries;
  const entryOf = ({ parameters }) => entries.find(({ id }) => id === Number(parameters.id));
  const blobUrl = ({ id }) => `${github.url}/account/container/${id}?sig=signature`;
  const written = (request) => {
    const { key, version } = request.json;
    return entries.find((e) => e.scope === scopesOf(request).write && e.key === key && e.version === version);
  };

  function find(request, keys, version) {
    for (const scope of scopesOf(request).read) {
      const visible = entries.filter((e) => e.saved && e.scope === scope && e.version === version);
      for (const key of keys) {
        const found = visible.find((e) => e.key === key) ?? visible.findLast((e) => e.key.startsWith(key));
        if (found) return found;
      }
    }
    return undefined;
  }

  function reserve(request) {
    const { key, version, cacheSize = 0 } = request.json;
    const scope = scopesOf(request).write;
    if (!scope) return { status: 403, message: 'cache write denied: the token has no writable scope' };
    if (written(request)) return { status: 409, message: 'Cache already exists' };
    entries.push({ id: github.nextId(), scope, key, version, archive: Buffer.alloc(cacheSize), saved: false });
    return { entry: entries.at(-1) };
  }

  return {
    [CACHE_V2_ROUTES.findEntry](request) {
      const { key, restore_keys = [], version } = request.json;
      const found = find(request, [key, ...restore_keys], version);
      const json = found ? { ok: true, signed_download_url: blobUrl(found), matched_key: found.key } : { ok: false };
      return { status: 200, json };
    },
    [CACHE_V2_ROUTES.download]: (request) => ({ status: 200, bytes: entryOf(request).archive }),
    [CACHE_V2_ROUTES.reserve](request) {
      const { entry, message } = reserve(request);
      return { status: 200, json: entry ? { ok: true, signed_upload_url: blobUrl(entry) } : { ok: false, message } };
    },
    [CACHE_V2_ROUTES.upload](request) {
      entryOf(request).archive = request.bytes;
      return { status: 201 };
    },
    [CACHE_V2_ROUTES.commit](request) {
      const entry = written(request);
      entry.saved = entry.archive.length === Number(request.json.size_bytes);
      return { status: 200, json: { ok: entry.saved, entry_id: String(entry.id) } };
    },

    [CACHE_ROUTES.findEntry](request) {
      const { searchParams } = request.url;
      const found = find(request, searchParams.get('keys').split(','), searchParams.get('version'));
      if (!found) return { status: 204 };
      const archiveLocation = `${github.url}${CACHE}/archives/${found.id}`;
      return { status: 200, json: { cacheKey: found.key, scope: found.scope, archiveLocation } };
    },
    [CACHE_ROUTES.download]: (request) => ({ status: 200, bytes: entryOf(request).archive }),
    [CACHE_ROUTES.reserve](request) {
      const { entry, status, message } = reserve(request);
      return entry ? { status: 201, json: { cacheId: entry.id } } : { status, json: { message } };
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
