package org.awale.referee.arbiter.sandbox;

/**
 * What a sandbox gets from the slot that it plays in: its core, and a suspender that no other game
 * waits for.
 */
record Slot(int core, ProcessSuspender suspender) {}
