package org.awale.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.awale.referee.app.cli.Main;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the completion script, the manual pages and the Debian package's changelog. */
public final class GeneratedFiles {
  private static final String ENGINE_COMMAND = "org.awale.engine.cli.EngineCommand";
  private static final DateTimeFormatter DEBIAN_TIME =
      DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss Z", Locale.ENGLISH);
  private static final String CHANGELOG =
      """
      awale (%s) unstable; urgency=medium

        * See /usr/share/awale/CHANGELOG.md.

       -- %s  %s
      """;

  private GeneratedFiles() {}

  /** Takes the folder to write to, and the release's version, time and maintainer. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path folder = Path.of(args[0]);
    String version = args[1];
    OffsetDateTime time = OffsetDateTime.parse(args[2]);
    String maintainer = args[3];

    // The launcher joins the two programs' commands.
    CommandLine engine = new CommandLine(Class.forName(ENGINE_COMMAND)).setCommandName("engine");
    CommandLine launcher = Main.commandLine().addSubcommand(engine);

    writePages(launcher, new ManPages(version, time.toLocalDate()), folder.resolve("man1"));
    // The script is sourced, so it names no interpreter.
    String completion = AutoComplete.bash("awale", launcher).replaceFirst("#!.*\n", "");
    Files.writeString(folder.resolve("awale.bash"), completion);
    writeGzipped(
        folder.resolve("changelog.gz"),
        CHANGELOG.formatted(version, maintainer, DEBIAN_TIME.format(time)));
  }

  private static void writePages(CommandLine command, ManPages pages, Path folder)
      throws IOException {
    writeGzipped(folder.resolve(ManPages.name(command) + ".1.gz"), pages.of(command));
    for (CommandLine subcommand : command.getSubcommands().values()) {
      writePages(subcommand, pages, folder);
    }
  }

  private static void writeGzipped(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    // Debian's policy asks for this level.
    GzipParameters best = new GzipParameters();
    best.setCompressionLevel(Deflater.BEST_COMPRESSION);
    try (OutputStream out = new GzipCompressorOutputStream(Files.newOutputStream(file), best)) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
