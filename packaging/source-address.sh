#!/usr/bin/env bash
# Usage: source-address.sh NAME VERSION
#
# Prints a Debian source package's name and version, and where Debian keeps it after its mirrors have dropped it.
set -euo pipefail

version=${2//:/%3A}
echo "$1=$2 https://snapshot.debian.org/package/$1/${version//+/%2B}/"
