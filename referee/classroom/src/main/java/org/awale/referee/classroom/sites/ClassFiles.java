package org.awale.referee.classroom.sites;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Optional;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.detect.Assignment;

/**
 * What a tournament file says of where a class's work is, and of how to read it.
 *
 * @param submissions a site's archive, a folder that holds it or what it unpacks to, or a plain
 *     folder of submissions
 * @param site the one that the teacher has named, if any
 * @param zone the deadline's, in which a time is read that names no zone
 */
public record ClassFiles(
    Path submissions,
    Optional<Site> site,
    Optional<Path> roster,
    Optional<ZoneId> zone,
    Assignment assignment) {}
