#!/usr/bin/env bash
# Renders docs/pictures/samples.jpg and materials.jpg. Needs a build, and ImageMagick's montage.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cli=$root/build/bin/throughline-cli

if [[ ${1:-} != --on-desktop ]]; then
    exec "$root/tests/with-desktop" "${BASH_SOURCE[0]}" --on-desktop
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# sheet NAME COLUMNS GEOMETRY ARG...
sheet() {
    montage -background '#0d0e14' -fill '#e6e8f0' -font DejaVu-Sans -pointsize 17 "${@:4}" \
        -tile "$2x" -geometry "$3" -sampling-factor 1x1 -define jpeg:extent=380kb "$root/docs/pictures/$1.jpg"
}

pictures=()
while read -r name seconds; do
    "$cli" render "$root/levels/$name.level.json" --at "$seconds" --size 1280x720 -o "$scratch/$name.png"
    pictures+=("$scratch/$name.png")
done <<'MOMENTS'
first-light 84.55
night-shift 58.95
kernel-panic 58.44
paper-wings 20
deep-current 12
razor-run 21
MOMENTS
sheet samples 3 600x338+3+3 "${pictures[@]}"

# level BASE MODE MEMBERS: a level whose material "m" is that base with its defaults.
level() {
    cat <<JSON
{
  "format": 1, "mode": "$2",
  "music": {"file": "$root/levels/music/night-shift.ogg", "grid": [{"bpm": 120}], "start": 50},
  "materials": {"m": {"materialName": "$1"${tinted[$1]:-}}, "dark": {"properties": {"_TintColor": [0.02, 0.02, 0.05]}}},
  $3
}
JSON
}

# These are plain white by default.
declare -A tinted=(
    [Unlit]=', "properties": {"_MainTex": "hexagons", "_TintColor": [0.3, 0.7, 1]}'
    [Additive]=', "properties": {"_MainTex": "grid", "_TintColor": [1, 0.5, 0.2, 0.6]}'
    [Lit]=', "properties": {"_MainTex": "panels", "_TintColor": [0.6, 0.7, 0.9]}'
    [Wireframe]=', "properties": {"_TintColor": [0.4, 1, 0.6]}'
    [Neon]=', "properties": {"_TintColor": [1, 0.25, 0.7]}'
)

pictures=()
for shader in "$root"/resources/shaders/materials/*.frag; do
    base=$(basename "$shader" .frag)
    level "$base" tunnel '"tunnel": {"material": "m"}' >"$scratch/walls.json"
    level "$base" blocks '"field": {"rows": 12, "material": "m", "backgroundMaterial": "dark"},
        "stages": [{"width": 5, "pickups": 0}]' >"$scratch/blocks.json"
    level "$base" tunnel '"tunnel": {"material": "dark"}, "stages": [{"turns": {"straight": 1}}],
        "props": {"p": {"shape": "icosahedron", "material": "m", "every": 0, "everywhere": true,
                        "position": [0, 0, 2.6], "rotation": [25, 35, 0], "scale": 2.7}}' >"$scratch/shape.json"
    for use in walls:640x480 blocks:320x240 shape:320x240; do
        "$cli" render "$scratch/${use%:*}.json" --at 6 --size "${use#*:}" --bot perfect --no-hud --no-words \
            -o "$scratch/${use%:*}.png"
    done
    convert "$scratch/walls.png" \( "$scratch/blocks.png" "$scratch/shape.png" -append \) +append "$scratch/$base.png"
    pictures+=(-label "$base" "$scratch/$base.png")
done
sheet materials 3 480x240+4+4 "${pictures[@]}"
