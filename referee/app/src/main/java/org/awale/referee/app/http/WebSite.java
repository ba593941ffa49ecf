package org.awale.referee.app.http;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a server offers, and under which names.
 *
 * @param names the host names that it goes by, besides the one that it listens on
 * @param tls null for plain HTTP
 */
public record WebSite(
    List<Route> routes, List<UploadRoute> uploads, List<String> names, @Nullable TlsFiles tls) {}
