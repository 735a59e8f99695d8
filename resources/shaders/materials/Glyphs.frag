vec4 shade()
{
#if defined(BLOCK)
    vec2 at = place.yx * 4.0;
#elif defined(BACKDROP)
    vec2 at = place.yx * vec2(6.0, 4.5);
#elif defined(TUBE)
    vec2 at = place * vec2(8.0, 4.5);
#else
    vec2 at = place * vec2(5.0, 4.0);
#endif
    vec2 cell = floor(at);
    vec2 blur = fwidth(at);
    vec3 dice = randomsOf(vec2(cell.x, 0.0), 64);
    float coarse = ramp(0.08, 0.25, blur.y);
    float fall = fract(mix(cell.y, at.y - 0.5, coarse) / 28.0 + dice.x + _Speed * sceneTime * (0.12 + 0.2 * dice.y));
    float light = ramp(_Trail * (0.5 + 0.5 * dice.z) + 0.04, 0.0, fall);

    // A glyph is some of the twelve strokes of a grid of two by two.
    int strokes = int(bitsOf(cell + vec2(0.0, 37.0 * floor(_Change * sceneTime + fract(0.37 * cell.y + dice.z))), 64));
    vec2 within = (at - cell - 0.5) * vec2(3.4, 3.0) + 1.0;
    vec2 line = clamp(floor(within + 0.5), 0.0, 2.0);
    vec2 part = step(1.0, within);
    vec2 drawn = vec2((ivec2(strokes) >> ivec2(2.0 * line + part.yx + vec2(0.0, 6.0))) & 1);
    vec2 perPixel = 1.0 / (3.2 * blur + 1e-6);
    vec2 inside = clamp((1.17 - abs(within - 1.0)) * perPixel + 0.5, 0.0, 1.0);
    vec2 ink = clamp((0.17 - abs(within - line)) * perPixel + 0.5, 0.0, 1.0) * drawn * inside.yx;
    float glyph = resolved(max(ink.x, ink.y), 0.22, 1.25 * max(blur.x, blur.y));
    float head = _Heads * ramp(0.06, 0.02, fall);
    light = resolved(light, 0.25, 0.4 * blur.y);
    head = resolved(head, 0.0, blur.y);
    return formed(_AccentColor.rgb + (tint.rgb * (0.1 + light * (0.4 + 0.7 * light)) + 0.8 * head) * glyph + 0.05 * light * tint.rgb);
}
