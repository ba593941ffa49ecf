package org.awale.referee.league.roster;

import java.util.List;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.Assistant;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * Gives assistants links of their own, and closes them. A link is shown once, and only its hash is
 * kept.
 */
public record Assistants(LeagueState state, Links links) {
  private static final int MOST = 100;
  private static final int ID_LENGTH = 8;

  /** A new assistant. */
  public record Added(String id, String link) {}

  public Added add(String secret, String typedName) {
    Staff by = links.requireTeacher(secret);
    String name = checked(typedName);
    String ownSecret = LinkFiles.newSecret();
    String id = LinkFiles.newSecret().substring(0, ID_LENGTH);
    state.run(
        change -> {
          List<Assistant> all = state.reader().assistants();
          if (all.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
            throw new LeagueRefusal(
                LeagueRefusal.Kind.INVALID,
                name + " has a link already. For a new one, remove them first.");
          }
          if (all.size() >= MOST) {
            throw new LeagueRefusal(
                LeagueRefusal.Kind.OVER_QUOTA, "A league has at most " + MOST + " assistants.");
          }
          Assistant added = new Assistant(id, name, Hashes.ofText(ownSecret));
          change.store(writer -> writer.add(added));
          change.log(by, "Added the assistant " + name + ".");
        });
    return new Added(id, LinkFiles.staffLink(links.url(), ownSecret));
  }

  public void remove(String secret, String id) {
    Staff by = links.requireTeacher(secret);
    state.run(
        change -> {
          Assistant removed =
              state.reader().assistants().stream()
                  .filter(each -> each.id().equals(id))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new LeagueRefusal(
                              LeagueRefusal.Kind.NOT_FOUND, "There is no such assistant."));
          change.store(writer -> writer.remove(removed));
          change.log(by, "Removed the assistant " + removed.name() + ".");
        });
  }

  private static String checked(String name) {
    try {
      return StoredEntry.checkedName(name);
    } catch (InputException e) {
      throw new LeagueRefusal(
          LeagueRefusal.Kind.INVALID, Text.capitalized(String.valueOf(e.getMessage())));
    }
  }
}
