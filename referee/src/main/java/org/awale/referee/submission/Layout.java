package org.awale.referee.submission;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;

/**
 * Where a submission's engine is, and how to build and start it.
 *
 * @param files the engine's folder, without whatever wrapped it
 * @param start the path in that folder of the file that says how to run it
 * @param main that file's path in what was handed in
 * @param alternatives the other files there that looked like an engine
 */
record Layout(FileTree files, String start, Recipe recipe, String main, List<String> alternatives) {
  private static final String JAR = "jar";

  /** Finds the submission's main file, or throws with the reason why there is none or several. */
  static Layout of(FileTree tree) {
    Sources sources = new Sources(tree);
    MainFile finder = new MainFile(tree, sources);
    List<String> found = finder.likeliest();
    if (found.size() > 1) {
      throw new InputException(
          "it has several engines: "
              + listed(found)
              + ". Keep one, or add an engine.json that says which to run.");
    }
    if (found.isEmpty()) {
      throw new InputException(
          (tree.paths().isEmpty() ? "it is empty" : "it has only " + listed(tree.paths()))
              + ". Hand in a folder or a zip with engine.py, Engine.java, engine.c, a jar with a"
              + " Main-Class, or an engine.json.");
    }
    return forMainFile(tree, sources, found.get(0), finder.alternativesTo(found.get(0)));
  }

  /** Returns the archives that may hold the engine, if it is not to be seen outside them. */
  static List<String> candidateArchives(FileTree tree) {
    List<String> archives =
        tree.paths().stream().filter(path -> path.matches("(?i).*\\.(zip|jar)")).toList();
    return archives.isEmpty() || !new MainFile(tree, new Sources(tree)).likeliest().isEmpty()
        ? List.of()
        : MainFile.least(archives, MainFile::depth);
  }

  boolean isJar() {
    return recipe.kind().equals(JAR);
  }

  private static Layout forMainFile(
      FileTree tree, Sources sources, String main, List<String> alternatives) {
    String name = FileTree.nameOf(main);
    String content = tree.content(main);
    FileTree folder = tree.within(FileTree.folderOf(main));
    Source source = sources.at(main).orElse(null);
    Recipe recipe;
    if (name.equals(EngineJson.NAME)) {
      recipe = EngineJson.parse(content);
    } else if (source == null) {
      recipe = new Recipe(JAR, List.of(), List.of(Language.javaTool("java"), "-jar", "./" + name));
    } else if (source.language().isNative()) {
      NativeProgram program = NativeProgram.of(tree, sources, source);
      name = main.substring(program.root().length());
      folder = tree.within(program.root());
      recipe = source.language().nativeRecipe(program);
    } else if (source.language() == Language.JAVA) {
      name = Folders.safePath(JavaSource.expectedPath(main, content));
      folder =
          ("/" + main).endsWith("/" + name)
              ? tree.within(main.substring(0, main.length() - name.length()))
              : renamed(folder, FileTree.nameOf(main), name);
      recipe = Language.javaRecipe(JavaSource.className(name, content), name);
    } else {
      recipe = Language.pythonRecipe(name);
    }
    return new Layout(folder, name, recipe, main, alternatives);
  }

  private static FileTree renamed(FileTree tree, String from, String to) {
    SortedMap<String, String> files = new TreeMap<>();
    for (Map.Entry<String, String> file : tree.files().entrySet()) {
      boolean moves = file.getKey().endsWith(".java") && !file.getKey().contains("/");
      if (!file.getKey().equals(from)) {
        files.put((moves ? FileTree.folderOf(to) : "") + file.getKey(), file.getValue());
      }
    }
    files.put(to, tree.content(from));
    return new FileTree(files);
  }

  static String listed(List<String> paths) {
    return Text.shortened(String.join(", ", paths), 200);
  }
}
