package org.awale.referee.league.model;

/**
 * Somebody who helps the teacher, with a link of their own.
 *
 * @param linkHash the SHA-256 of the link's secret
 */
public record Assistant(String id, String name, String linkHash) {}
