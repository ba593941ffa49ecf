package org.awale.referee.league.model;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.classroom.people.Person;

/**
 * A student, a team or a rung in a league. The names are part of the database's schema.
 *
 * @param id random for a student, since the public ids of games hold it
 * @param team its name on the roster, or "" for one student or a rung
 * @param memberships everybody who is in it or ever was
 * @param linkHash the SHA-256 of its link's secret, or "" for none
 * @param linkRenewed whether an edit of the roster has closed the link that one of its people had,
 *     and its own has not been used since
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
    List<Membership> memberships,
    String linkHash,
    boolean linkRenewed,
    boolean listed,
    boolean withdrawn,
    int chosen,
    long deadlineMs) {
  public static LeagueEntry of(String id, boolean rung) {
    return new LeagueEntry(id, rung, id, id, "", List.of(), "", false, true, false, 0, 0);
  }

  public boolean plays() {
    return listed && !withdrawn && chosen > 0;
  }

  /** Returns who is in it, or was when it left the roster. */
  public List<Student> students() {
    return memberships.stream().filter(member -> !member.left()).map(Membership::student).toList();
  }

  public Set<String> studentIds() {
    return students().stream().map(Student::id).collect(Collectors.toSet());
  }

  public List<Person> members() {
    return students().stream().map(Student::person).toList();
  }

  public LeagueEntry enrolledAs(
      String newName, String newAlias, String newTeam, List<Membership> people) {
    return new LeagueEntry(
        id,
        rung,
        newName,
        newAlias,
        newTeam,
        people,
        linkHash,
        linkRenewed,
        true,
        withdrawn,
        chosen,
        deadlineMs);
  }

  public LeagueEntry withListed(boolean isListed) {
    return with(linkHash, linkRenewed, isListed, withdrawn, chosen, deadlineMs);
  }

  public LeagueEntry withLink(String hash, boolean isRenewed) {
    return with(hash, isRenewed, listed, withdrawn, chosen, deadlineMs);
  }

  public LeagueEntry withWithdrawn(boolean isWithdrawn) {
    return with(linkHash, linkRenewed, listed, isWithdrawn, chosen, deadlineMs);
  }

  public LeagueEntry choosing(int version) {
    return with(linkHash, linkRenewed, listed, withdrawn, version, deadlineMs);
  }

  /** A later deadline of its own stays. */
  public LeagueEntry extendedTo(long timeMs) {
    return withDeadline(Instant.ofEpochMilli(Math.max(deadlineMs, timeMs)));
  }

  public LeagueEntry withDeadline(Instant deadline) {
    return with(linkHash, linkRenewed, listed, withdrawn, chosen, deadline.toEpochMilli());
  }

  private LeagueEntry with(
      String hash,
      boolean isRenewed,
      boolean isListed,
      boolean isWithdrawn,
      int version,
      long timeMs) {
    return new LeagueEntry(
        id,
        rung,
        name,
        alias,
        team,
        memberships,
        hash,
        isRenewed,
        isListed,
        isWithdrawn,
        version,
        timeMs);
  }
}
