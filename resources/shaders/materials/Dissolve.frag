vec4 shade()
{
#ifdef TUBE
    vec2 at = place * vec2(1.0, 0.5);
#elif !defined(SHAPE)
    vec2 at = place * vec2(0.5, 0.3);
#else
    vec2 at = place * 1.1;
#endif
    float time = 0.04 * _Speed * sceneTime;
    float blur = fwidth(at.x) + fwidth(at.y);
    vec4 fray = waves(vec4(at.y + 0.5 * at.x, at.x - 0.8 * at.y, 5.0 * at.y + 3.0 * at.x, 4.0 * at.x - 3.7 * at.y) + time);
    at += 0.17 * fray.xy + 0.03 * fray.zw * ramp(0.1, 0.03, blur);
    float grain = 0.5 + dot(waves(vec4(0.75 * at.x, 0.9 * at.y, 1.5 * at.x + 1.3 * at.y, 0.0) - time).xyz, vec3(0.17));
    float left = grain + 0.03 - 1.06 * (1.0 - (1.0 - _Amount) * tint.a);
    float burn = ramp(0.25 * _Burn + 1e-4, 0.0, left);
    // The rim of a hole fades to the background, since the hole itself has no soft edge.
    float solid = ramp(0.0, 1.2 * blur, left);
    vec3 skin = tint.rgb * (0.05 + 0.6 * grain * grain) * (1.0 - 0.8 * burn) + _AccentColor.rgb * burn * burn * 1.5 + 0.5 * ramp(0.8, 1.0, burn);
#ifdef BLOCK
    // A hole would hide a block that still hurts.
    return vec4(formed(skin * solid).rgb, 1.0);
#else
    vec3 shown = formed(mix(background, skin, solid)).rgb;
    if (left < 0.0)
        discard;
    return vec4(shown, 1.0);
#endif
}
