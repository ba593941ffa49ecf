package org.awale.referee.arbiter.text;

import java.util.regex.Pattern;

/** The ways in which source code writes its comments. Python's docstrings count as comments. */
public enum Comments {
  // The first group of each pattern is a string, in which no comment begins.
  PYTHON("(?s)\"\"\".*?(?:\"\"\"|\\z)|(\"[^\"\\n]*\"|'[^'\\n]*')|#[^\\n]*"),
  C("(?s)(\"[^\"\\n]*\")|/\\*.*?(?:\\*/|\\z)|//[^\\n]*");

  private final Pattern pattern;

  Comments(String pattern) {
    this.pattern = Pattern.compile(pattern);
  }

  public String removedFrom(String source) {
    return pattern.matcher(source).replaceAll("$1");
  }
}
