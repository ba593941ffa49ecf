package org.awale.referee.classroom.feedback;

/** The finalizer of SplitMix64, after which each bit depends on every bit of the input. */
final class Mixer {
  private Mixer() {}

  static long mix(long value) {
    long bits = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
