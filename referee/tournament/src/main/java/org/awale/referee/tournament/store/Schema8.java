package org.awale.referee.tournament.store;

/** The step to version 8, which gives the classroom's attachment the members that are new. */
final class Schema8 {
  private static final String CONVERSION =
      """
      UPDATE attachments SET json = json_set(json, '$.authors',
          json((SELECT json_group_object(author.key, json_insert(author.value, '$.secondsLate', -1))
            FROM json_each(attachments.json, '$.authors') AS author)))
        WHERE kind = 'course';
      UPDATE attachments SET json = json_insert(json, '$.grading.latePenaltyPerDay', 0, '$.grading.nothingHandedIn', NULL)
        WHERE kind = 'course' AND json_type(json, '$.grading') = 'object'""";

  private Schema8() {}

  static void migrate(Database database) {
    // A new checksum would make damage look like data.
    Checksums.verify(database, Attachment.TABLE);
    database.executeScript(CONVERSION);
    Checksums.update(database, Attachment.TABLE);
  }
}
