package org.awale.engine.api;

/**
 * A move that was played, with what a board needs to animate it.
 *
 * @param pit the pit that was emptied
 * @param sown the pits that got a seed, in order; a lap names a pit again
 * @param taken the pits that were then captured, from that of the last seed backwards
 */
public record Move(char pit, String sown, String taken) {}
