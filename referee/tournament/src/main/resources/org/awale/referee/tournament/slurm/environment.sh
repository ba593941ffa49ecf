#!/bin/sh
# Java reads file names in the locale's encoding. That is ASCII under cron, in a container, and
# wherever one variable names a locale that is not installed, of which `locale` then complains.
is_usable_locale() {
  case $(env "$@" locale charmap 2>&1) in
    *' '* | ANSI_X3.4-1968 | *ASCII) return 1 ;;
  esac
}
if ! is_usable_locale; then
  for candidate in "${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" C.UTF-8 en_US.UTF-8; do
    if is_usable_locale LC_ALL="$candidate"; then
      export LC_ALL="$candidate"
      break
    fi
  done
fi
# In an empty environment the shell has a PATH of its own, on which Java must find engines too.
export PATH
