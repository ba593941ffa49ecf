package org.awale.referee.tournament.league;

import java.time.Instant;
import java.util.List;
import org.awale.referee.course.Person;

/**
 * A student, a team or a rung in a league. The names are part of the database's schema.
 *
 * @param id random for a student, since the public ids of games hold it
 * @param team its name on the roster, or "" for one student or a rung
 * @param linkHash the SHA-256 of its link's secret, or "" for a rung
 * @param listed whether the roster or the file still has it
 * @param chosen the number of the version that plays, or 0
 * @param deadlineMs the deadline that the teacher has given it, or 0
 */
public record LeagueEntry(
    String id,
    boolean rung,
    String name,
    String alias,
    String team,
    List<Person> members,
    String linkHash,
    boolean listed,
    boolean withdrawn,
    int chosen,
    long deadlineMs) {
  public static LeagueEntry of(String id, boolean rung) {
    return new LeagueEntry(id, rung, id, id, "", List.of(), "", true, false, 0, 0);
  }

  public boolean plays() {
    return listed && !withdrawn && chosen > 0;
  }

  public LeagueEntry enrolledAs(
      String newName, String newAlias, String newTeam, List<Person> people) {
    return new LeagueEntry(
        id,
        rung,
        newName,
        newAlias,
        newTeam,
        people,
        linkHash,
        true,
        withdrawn,
        chosen,
        deadlineMs);
  }

  public LeagueEntry withListed(boolean isListed) {
    return new LeagueEntry(
        id, rung, name, alias, team, members, linkHash, isListed, withdrawn, chosen, deadlineMs);
  }

  public LeagueEntry withLink(String hash) {
    return new LeagueEntry(
        id, rung, name, alias, team, members, hash, listed, withdrawn, chosen, deadlineMs);
  }

  public LeagueEntry withWithdrawn(boolean isWithdrawn) {
    return new LeagueEntry(
        id, rung, name, alias, team, members, linkHash, listed, isWithdrawn, chosen, deadlineMs);
  }

  public LeagueEntry choosing(int version) {
    return new LeagueEntry(
        id, rung, name, alias, team, members, linkHash, listed, withdrawn, version, deadlineMs);
  }

  /** A later deadline of its own stays. */
  public LeagueEntry extendedTo(long timeMs) {
    return withDeadline(Instant.ofEpochMilli(Math.max(deadlineMs, timeMs)));
  }

  public LeagueEntry withDeadline(Instant deadline) {
    return new LeagueEntry(
        id,
        rung,
        name,
        alias,
        team,
        members,
        linkHash,
        listed,
        withdrawn,
        chosen,
        deadline.toEpochMilli());
  }
}
