vec4 shade()
{
    // x counts bars, and y is 0 at their foot and 1 at their highest.
#if defined(TUBE)
    // Bars reach from beside the player toward the distance, and travel along.
    vec2 at = vec2(32.0 * local.x, 1.15 - 1.35 * sqrt(dot(seenAt.xy, seenAt.xy) / dot(seenAt, seenAt)));
#elif defined(BLOCK)
    vec2 at = vec2(local.x, buried / 6.0);
#elif defined(BACKDROP)
    vec2 at = vec2(18.0, 1.3) * vec2(onScreen().x, abs(onScreen().y));
#else
    vec2 at = vec2(8.0 * local.x, local.y + 0.5);
#endif
    float bar = floor(at.x) + 0.5;
    float share = abs(fract(bar / 64.0 + 0.5) * 2.0 - 1.0);
    // It ripples a little in silence.
    float level = _Gain * (0.8 * bandAt(share) + 0.2 + 0.08 * wave(0.09 * abs(bar) - 0.25 * sceneTime));
    float row = at.y * _Steps;
    vec2 blur = fwidth(vec2(at.x, row));
    float width = 0.5 - 0.5 * _Gap;
    float lamp = resolved(stroke(at.x - bar, width, blur.x), 2.0 * width, blur.x) *
                 resolved(stroke(fract(row) - 0.5, width, blur.y), 2.0 * width, blur.y);
    float over = level * _Steps - floor(row);
    float lit = clamp(over, 0.0, 1.0);
    vec3 hue = mix(_AccentColor.rgb, tint.rgb, clamp(at.y / (level + 0.01), 0.0, 1.0));
    // A lamp is brightest at its middle, and a bar's last one has a white core.
    vec2 fromMiddle = vec2(at.x - bar, fract(row) - 0.5);
    float dimming = resolved(dot(fromMiddle, fromMiddle), 0.12, max(blur.x, blur.y));
    float core = ramp(0.035, 0.0, dimming) * ramp(2.0, 1.0, over);
    hue = hue * (1.08 - 2.2 * dimming) + 0.6 * core * core;
    return formed(lamp * (lit * hue * (0.45 + 0.55 * ramp(4.0, 1.0, over)) + _Unlit * _AccentColor.rgb * (1.0 - lit)) +
                  0.06 * _AccentColor.rgb);
}
