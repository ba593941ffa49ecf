package org.awale.referee.arbiter.ogn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;

/** Reads an OGN file of any length. */
public final class OgnFiles {
  private OgnFiles() {}

  /** Passes on each game with its number, from 1. Every complaint gets the file's name. */
  public static void forEachGame(Path file, ObjLongConsumer<OgnGame> taker) {
    try (Reader in = Files.newBufferedReader(file, UTF_8)) {
      OgnReader reader = new OgnReader(in);
      long number = 0;
      for (Optional<OgnGame> game = reader.next(); game.isPresent(); game = reader.next()) {
        taker.accept(game.get(), ++number);
      }
      if (number == 0) {
        throw new InputException("it holds no game.");
      }
    } catch (InputException e) {
      throw e.at(file.toString());
    } catch (CharacterCodingException e) {
      throw new InputException(file + ": it is not UTF-8 text. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw new InputException(file + ": cannot read it: " + TextFiles.reason(e) + ".", e);
    }
  }
}
