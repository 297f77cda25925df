import type { RecordedRequest } from '../model/recording.js';
import { storeRequest } from './bodies.js';
import type { LoggedCall } from './call-result.js';
import { rewriterOf } from './json-pool.js';
import type { Mask } from './mask.js';

/** Masks requests whose bodies share parts, and keeps those parts shared. */
export class RequestMask {
  private made?: { secrets: readonly string[]; rewrite: (value: unknown) => unknown };

  constructor(private readonly mask: Mask) {}

  /** A logged request as a recording holds it. */
  logged({ call, json }: LoggedCall): RecordedRequest {
    return { ...storeRequest(call, this.mask), ...(json !== undefined && { json: this.json(json) }) };
  }

  /** A recorded request as this machine would have saved it: it may know secrets that the recording one did not. */
  recorded(request: RecordedRequest): RecordedRequest {
    const { path, json, text } = request;
    return { ...request, path: this.mask.text(path), json: this.json(json), text: text && this.mask.text(text) };
  }

  /** The mask learns secrets from the traffic, and what was masked before that has to be masked again. */
  private json(value: unknown): unknown {
    const { mask } = this;
    if (this.made?.secrets !== mask.secrets) {
      this.made = { secrets: mask.secrets, rewrite: rewriterOf((text) => mask.text(text)) };
    }
    return this.made.rewrite(value);
  }
}
