package org.awale.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Renders a command's help in roff. Picocli's own generator writes AsciiDoc, whose converter would
 * bring JRuby into the build.
 */
record ManPages(String version, LocalDate date) {
  private static final Help.ColorScheme PLAIN = Help.defaultColorScheme(Help.Ansi.OFF);

  static String name(CommandLine command) {
    return command.getCommandSpec().qualifiedName("-");
  }

  String of(CommandLine command) throws IOException {
    CommandSpec spec = command.getCommandSpec();
    // It is roff that breaks the lines.
    spec.usageMessage().width(10_000);
    Help help = new Help(spec, PLAIN);
    StringBuilder page = new StringBuilder();
    String title = name(command).toUpperCase(Locale.ROOT);
    page.append(".TH %s 1 %s \"Awale %s\"\n.nh\n.ad l\n".formatted(title, date, version));
    page.append(".SH NAME\n").append(text(name(command) + " - " + summary(command)));
    page.append(".SH SYNOPSIS\n").append(text(help.synopsis(0)));
    page.append(".SH DESCRIPTION\n").append(text(help.description()));
    page.append(".SH OPTIONS\n").append(options(help));
    CommandLine parent = command.getParent();
    if (!help.footer().isBlank() && !inheritsFooter(spec)) {
      page.append(".SH NOTES\n").append(text(help.footer()));
    }
    if (!command.getSubcommands().isEmpty()) {
      page.append(".SH COMMANDS\n");
      for (CommandLine subcommand : command.getSubcommands().values()) {
        page.append(".TP\n").append(reference(subcommand)).append(text(summary(subcommand)));
      }
    }
    return page + (parent == null ? lastSections() : ".SH \"SEE ALSO\"\n" + reference(parent));
  }

  private static String options(Help help) {
    StringBuilder items = new StringBuilder();
    Help.IParamLabelRenderer labels = help.parameterLabelRenderer();
    for (PositionalParamSpec parameter : help.commandSpec().positionalParameters()) {
      if (!parameter.hidden()) {
        items.append(item(help.createDefaultParameterRenderer().render(parameter, labels, PLAIN)));
      }
    }
    for (OptionSpec option : help.commandSpec().options()) {
      if (!option.hidden()) {
        items.append(item(help.createDefaultOptionRenderer().render(option, labels, PLAIN)));
      }
    }
    return items.toString();
  }

  /** A row of picocli's has a marker, the short name, a comma, the long name, and a description. */
  private static String item(Text[][] rows) {
    String names = "%s%s %s".formatted(rows[0][1], rows[0][2], rows[0][3]).strip();
    return ".TP\n\\fB%s\\fR\n".formatted(escaped(names))
        + Arrays.stream(rows).map(row -> text(row[4].toString())).collect(Collectors.joining());
  }

  private static boolean inheritsFooter(CommandSpec spec) {
    return Arrays.equals(spec.usageMessage().footer(), spec.root().usageMessage().footer());
  }

  /** Returns the first sentence of a command's description. */
  private static String summary(CommandLine command) {
    return command.getCommandSpec().usageMessage().description()[0].split("\\.( |%n|$)", 2)[0];
  }

  private static String reference(CommandLine command) {
    return ".BR %s (1)\n".formatted(escaped(name(command)));
  }

  private static String lastSections() throws IOException {
    try (InputStream in = ManPages.class.getResourceAsStream("awale.roff")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
  }

  /** The {@code \&} keeps a line that starts with a dot from being a request. */
  private static String text(String lines) {
    return lines
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> "\\&" + escaped(line.strip()) + "\n")
        .collect(Collectors.joining(".br\n"));
  }

  /** Roff would turn these into typographic signs, which no shell takes. */
  private static String escaped(String text) {
    return text.replace("\\", "\\e")
        .replace("-", "\\-")
        .replace("'", "\\(aq")
        .replace("`", "\\(ga");
  }
}
