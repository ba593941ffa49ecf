package org.awale.referee.league.finals;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Objects;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.submission.archive.Upload;

/**
 * An upload in a league's database. A whole class's may not fit into memory, so it is read again.
 */
final class StoredUpload implements Upload {
  private final Path folder;
  private final LeagueVersion version;
  private final SoftReference<PackedUpload> inMemory;

  StoredUpload(Path folder, LeagueVersion version, PackedUpload read) {
    this.folder = folder;
    this.version = version;
    this.inMemory = new SoftReference<>(read);
  }

  @Override
  public void forEachFile(Visitor visitor) throws IOException {
    Objects.requireNonNullElseGet(inMemory.get(), this::readAgain).forEachFile(visitor);
  }

  @Override
  public String place() {
    return version.origin().fileName();
  }

  private PackedUpload readAgain() {
    try (LeagueReader reader = LeagueReader.open(folder)) {
      return reader.upload(version);
    } catch (InputException e) {
      // That kind of exception would be held against the student.
      throw new MachineFailure(String.valueOf(e.getMessage()), e);
    }
  }
}
