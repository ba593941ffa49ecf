package org.awale.referee.classroom.sites;

import java.util.List;
import org.awale.referee.classroom.people.Site;

/** How one site names the files and folders of its download. */
interface SiteLayout {
  List<SiteLayout> ALL =
      List.of(new MoodleLayout(), new GradescopeLayout(), new GithubLayout(), new CanvasLayout());

  Site site();

  /**
   * Returns those of a folder's children that this site wrote, or none if it is not its download.
   *
   * @param named whether the teacher has named this site, so that less evidence will do
   */
  List<Item> claim(Item folder, List<Item> children, boolean named);

  /** Sorts what it has claimed by student. */
  List<Attempt> attempts(Item folder, List<Item> claimed, List<String> remarks);
}
