import type { BufferAttribute, InterleavedBufferAttribute } from 'three'

type Attribute = BufferAttribute | InterleavedBufferAttribute

/** It goes up whenever `needsUpdate` is set. */
export const versionOf = (attribute: Attribute) => ('data' in attribute ? attribute.data : attribute).version

/** Notes the state of a buffer, to tell later whether the app has replaced it or has set `needsUpdate` on it. */
export class Stamp {
  readonly #version?: number

  constructor(private readonly attribute: Attribute | null) {
    if (attribute) this.#version = versionOf(attribute)
  }

  matches(attribute: Attribute | null): boolean {
    return attribute === this.attribute && (!attribute || versionOf(attribute) === this.#version)
  }
}
