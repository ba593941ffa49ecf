package org.awale.referee.arbiter.player;

/**
 * Why an engine may not be playing with an option as it was meant to. The names are part of the
 * database's schema.
 *
 * @param text follows the entry's name in a sentence; it may name local paths
 */
public record OptionWarning(String option, String text) {}
