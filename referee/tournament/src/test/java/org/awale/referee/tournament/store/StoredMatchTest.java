package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.awale.referee.tournament.settings.match.StoredMatch;
import org.junit.jupiter.api.Test;

class StoredMatchTest {
  @Test
  void aMatchWithoutAnAssignmentIsStoredAsTheFirstReleasesStoredIt() {
    String stored =
        """
        {"engines":[{"name":"a","engine":"./a","arguments":[],"dir":"/x","options":{},\
        "timeControl":"1+0.1","marginMs":null,"restart":false}],"startupMs":1,"maxMoveMs":2}""";

    assertThat(StoredJson.format(StoredJson.parse(stored, StoredMatch.class, "marginMs")))
        .isEqualTo(stored);
  }

  @Test
  void aMatchKeepsItsAssignment() {
    StoredMatch match = new StoredMatch(List.of(), 1, 2, Map.of("harness", "/course/harness"));

    assertThat(StoredJson.parse(StoredJson.format(match), StoredMatch.class)).isEqualTo(match);
  }
}
