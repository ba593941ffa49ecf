package org.awale.referee.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.regex.Pattern;

/**
 * A file's name in a form. Netty makes spaces of some characters there, so they travel
 * percent-encoded, as RFC 7578 allows.
 */
public final class FormFileName {
  private static final Pattern FRAGILE = Pattern.compile("[%;=,:]");
  private static final Pattern ENCODED = Pattern.compile("%(25|3B|3D|2C|3A)");

  private FormFileName() {}

  public static String encoded(String name) {
    return FRAGILE.matcher(name).replaceAll(found -> URLEncoder.encode(found.group(), UTF_8));
  }

  static String decoded(String name) {
    return ENCODED.matcher(name).replaceAll(found -> URLDecoder.decode(found.group(), UTF_8));
  }
}
