#!/usr/bin/env bash
# Usage: our-reports.sh FOLDER. Prints AddressSanitizer's errors there, and the leaks of memory that our code allocated,
# and fails if there are any.
#
# Qt3D, GLib, PulseAudio and Mesa leak a little. A suppression for them would also hide whatever of ours they call or
# point to, so none is used: every leak is logged, and those with a frame of our sources count.
set -euo pipefail

find "$1" -type f -exec cat {} + | awk -v RS= '
    /ERROR: AddressSanitizer/ || /\/(app|editor|runtime|tests)\/[a-z_\/]+\.(cpp|h):[0-9]/ { print $0 "\n"; found = 1 }
    END { exit found }'
