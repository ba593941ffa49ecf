package org.awale.referee.tournament.run;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.BotTime;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.RuleOptions;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.play.ActiveEntry;

/** Says what an organizer should know of a run's CodinGame bots, which can be told nothing. */
final class BotNotices {
  private static final int NAMES_SHOWN = 5;

  private BotNotices() {}

  static void tell(RunPlan plan, List<ActiveEntry> field, Notices notices) {
    List<ActiveEntry> bots =
        field.stream().filter(entry -> entry.spec().protocol() == Protocol.CODINGAME).toList();
    bots.stream()
        .collect(Collectors.groupingBy(BotNotices::treatment, TreeMap::new, Collectors.toList()))
        .forEach(
            (treatment, alike) ->
                notices.say("CodinGame's protocol, " + treatment + ": " + names(alike) + "."));
    List<ActiveEntry> hurried =
        bots.stream().filter(bot -> BotTime.isTooShort(bot.timeControl())).toList();
    if (!hurried.isEmpty()) {
      notices.warn(
          "a bot that takes CodinGame's 50 ms for each move would lose on time as %s. Allow %s."
              .formatted(names(hurried), BotTime.USUAL));
    }
    Rules rules = plan.tournament().conditions().rules();
    if (!bots.isEmpty() && !rules.equals(RuleSet.CODINGAME.rules())) {
      notices.warn(
          "a bot cannot be told that the rules are %s.%s For the site's own game, set the rules to codingame."
              .formatted(
                  rules,
                  RuleOptions.haveUsualMoves(rules)
                      ? ""
                      : " A grand slam beside another move forfeits its game."));
    }
    if (plan.tournament().rounds() > 1
        && bots.stream().anyMatch(bot -> bot.handling().fromStart())) {
      notices.say(
          "From the start position, engines that never vary repeat their games. If the bots can take any board, name openings, such as builtin:balanced.");
    }
  }

  private static String treatment(ActiveEntry bot) {
    return "at "
        + bot.timeControl()
        + (bot.handling().fromStart() ? ", from the start position" : ", with the openings");
  }

  private static String names(List<ActiveEntry> bots) {
    return bots.stream()
            .limit(NAMES_SHOWN)
            .map(bot -> Text.quoted(bot.name()))
            .collect(Collectors.joining(", "))
        + (bots.size() > NAMES_SHOWN ? " and " + (bots.size() - NAMES_SHOWN) + " more" : "");
  }
}
