package org.awale.referee.classroom.people;

import java.util.List;
import org.awale.referee.arbiter.text.Hashes;

/**
 * Makes aliases such as amber-heron-42. Stored keys depend on the lists, so they must not change.
 */
public final class AliasWords {
  private static final List<String> ADJECTIVES =
      words(
          "agile arctic bold brave breezy bright brisk calm clever coastal cosmic crisp curious daring eager early"
              + " fleet frosty gentle gleaming golden happy hardy humble jolly keen lively lofty lucid lucky lunar mellow"
              + " merry mighty misty modest nimble noble patient plucky polar proud quick quiet rapid rustic serene shiny"
              + " silent silver sleek solar spry steady sturdy sunlit swift tidy upbeat velvet vivid wary wily witty");
  private static final List<String> ANIMALS =
      words(
          "alpaca antelope badger beaver bison caracal cheetah cobra condor coyote cricket dingo dolphin eagle egret eland"
              + " ferret firefly flamingo gazelle gecko gibbon giraffe gopher heron hornbill hyrax ibex ibis iguana impala jaguar"
              + " kestrel koala kudu lemur leopard llama lynx manatee mantis marmot meerkat mongoose narwhal ocelot okapi oryx"
              + " osprey otter panda pangolin pelican penguin puffin quokka serval tapir toucan turtle walrus weasel wombat zebra");

  private AliasWords() {}

  /** Returns an entry's alias. A higher attempt gives another, for when that one is taken. */
  public static String of(String key, String id, int attempt) {
    long bits =
        Long.parseLong(Hashes.ofText(key + "\n" + attempt + "\n" + id).substring(0, 15), 16);
    int choices = ADJECTIVES.size();
    return ADJECTIVES.get((int) (bits % choices))
        + "-"
        + ANIMALS.get((int) (bits / choices % ANIMALS.size()))
        + "-"
        + (10 + bits / choices / ANIMALS.size() % 90);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
