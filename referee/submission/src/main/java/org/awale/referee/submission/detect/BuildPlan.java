package org.awale.referee.submission.detect;

import java.util.List;
import java.util.Set;
import org.awale.referee.submission.archive.FileTree;

/**
 * Which files of a submission play, and how they are built and started.
 *
 * @param files what plays, by their paths from the folder that they are built in
 * @param mainFolder the main file's own folder, unconverted, of which stored runs have a hash
 * @param start the main file's path among the files
 * @param recipes the ways to build the engine; the first that succeeds counts
 * @param origins the paths in the submission of the files
 */
public record BuildPlan(
    FileTree files, FileTree mainFolder, String start, List<Recipe> recipes, Set<String> origins) {
  BuildPlan speaking(String protocol) {
    List<Recipe> spoken = recipes.stream().map(recipe -> recipe.speaking(protocol)).toList();
    return new BuildPlan(files, mainFolder, start, spoken, origins);
  }
}
