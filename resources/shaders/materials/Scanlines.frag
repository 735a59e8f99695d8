vec4 shade()
{
#if defined(BLOCK) || defined(BACKDROP)
    vec2 at = place.yx;
#else
    vec2 at = place;
#endif
    float time = _Speed * sceneTime;
    at.y += 0.05 * _Wobble * (wave(0.75 * at.x + 0.3 * time) + wave(0.25 * (at.x + at.y) - 0.2 * time));
    float sweep = fract(at.y / 4.0 + 0.25 * time);
    sweep = _Sweep * min(sweep * sweep * sweep * 1.15, 20.0 * (1.0 - sweep));
    float row = at.y * _Lines;
    float blur = fwidth(row);
    float width = 0.07 + 0.3 * sweep;
    float line = resolved(stroke(fract(row) - 0.5, width, blur), 2.0 * width, blur);
    return formed(_AccentColor.rgb * (0.25 + line) + tint.rgb * (line * (0.15 + sweep) + 0.12 * sweep));
}
