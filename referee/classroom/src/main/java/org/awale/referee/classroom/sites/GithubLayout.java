package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Site;

/**
 * Reads a folder of Git clones, each named {@code SLUG-USERNAME}. It needs no roster. GitHub
 * Classroom calls the folder {@code SLUG-submissions}, and Classroom 50 {@code
 * SLUG_submissions_TIME}.
 */
final class GithubLayout implements SiteLayout {
  private static final Pattern WRAPPER =
      Pattern.compile("(?s)(.+)(?:-submissions|_submissions_\\d{4}_).*");

  @Override
  public Site site() {
    return Site.GITHUB;
  }

  @Override
  public List<Item> claim(Item folder, List<Item> children, boolean named) {
    List<Item> folders = children.stream().filter(Item::isFolder).toList();
    String slug = wrapperSlug(folder);
    if (!slug.isEmpty() && folders.stream().anyMatch(child -> child.name().startsWith(slug))) {
      // A student may have renamed their repository.
      return folders.stream().filter(it -> it.name().startsWith(slug) || isClone(it)).toList();
    }
    List<Item> clones = folders.stream().filter(GithubLayout::isClone).toList();
    boolean fits = named || (clones.size() == folders.size() && !commonSlug(clones).isEmpty());
    return fits ? clones : List.of();
  }

  @Override
  public List<Attempt> attempts(Item folder, List<Item> claimed, List<String> remarks) {
    String wrapper = wrapperSlug(folder);
    boolean isWrapped =
        !wrapper.isEmpty() && claimed.stream().anyMatch(it -> it.name().startsWith(wrapper));
    String slug = isWrapped ? wrapper : commonSlug(claimed);
    List<Attempt> attempts = new ArrayList<>();
    for (Item clone : claimed) {
      String name = clone.name();
      String owner = name.startsWith(slug) ? name.substring(slug.length()) : name;
      List<Person> people = List.of(new Person(owner, owner, "", ""));
      Author author = new Author(Names.githubId(name), owner, people, "", false, "", List.of());
      attempts.add(new Attempt(author, DownloadedUpload.of(clone), 0, List.of()));
    }
    return attempts;
  }

  private static boolean isClone(Item folder) {
    return folder.holds(".git");
  }

  private static String wrapperSlug(Item folder) {
    Matcher name = WRAPPER.matcher(folder.name());
    return name.matches() ? name.group(1) + "-" : "";
  }

  private static String commonSlug(List<Item> clones) {
    if (clones.size() < 2) {
      return "";
    }
    String slug = clones.get(0).name();
    for (Item clone : clones) {
      String name = clone.name();
      while (!slug.isEmpty() && !(slug.endsWith("-") && name.startsWith(slug))) {
        slug = slug.substring(0, slug.length() - 1);
      }
    }
    return slug;
  }
}
