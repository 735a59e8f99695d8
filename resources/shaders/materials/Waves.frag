vec4 shade()
{
    // x runs along the waves and y up them, over about -1 to 1.
#if defined(TUBE) || defined(BACKDROP)
    isWindow = true;
    vec2 at = onScreen();
    float passed = drift;
#elif defined(BLOCK)
    vec2 at = vec2(place.y, 0.55 - 0.25 * buried);
    float passed = 0.0;
#else
    vec2 at = 2.0 * local;
    float passed = 0.0;
#endif
    // From the farthest, which follows the treble, to the nearest, which follows the bass.
    vec4 heard = vec4(bands[17] + bands[22], bands[10] + bands[13], bands[5] + bands[7], bands[1] + bands[3]) * 0.5;
    vec4 along = at.x * vec4(1.0, 0.75, 0.625, 0.5) + passed * vec4(0.05, 0.09, 0.14, 0.2) +
                 _Speed * sceneTime * vec4(0.04, -0.05, 0.06, -0.07) + vec4(0.0, 0.3, 0.55, 0.9);
    vec4 lift = _Gain * (heard + 0.1);
    vec4 heights = vec4(0.2, -0.05, -0.3, -0.58) + 0.14 * lift +
                   (0.06 * _Swell + 0.09 * lift) * (waves(along) + 0.4 * waves(2.0 * along + 0.2 * heard + 0.15));
    vec4 under = heights - at.y;
    float perPixel = 0.7 / (fwidth(at.y) + 1e-5);
    vec4 cover = clamp(under * perPixel + 0.5, 0.0, 1.0);
    vec4 crest = clamp(1.0 - 9.0 * under, 0.0, 1.0);
    vec4 tone = vec4(0.3, 0.52, 0.76, 1.0) - 0.25 * _Crests * crest * crest;
    float depth = 0.55 * ramp(0.15, 1.1, at.y);
    depth = mix(mix(mix(mix(depth, tone.x, cover.x), tone.y, cover.y), tone.z, cover.z), tone.w, cover.w);
#ifdef TUBE
    depth -= 0.3 * rim(0.05);
#endif
    return formed(mix(tint.rgb, _AccentColor.rgb, vec3(depth, depth * (1.3 - 0.3 * depth), depth)));
}
