vec4 shade()
{
    float time = _Speed * sceneTime;
    float glancing = 1.0 - abs(dot(normal, seenAt)) * inversesqrt(dot(seenAt, seenAt));
    vec2 seen = onScreen();
    // The lines are fixed to the picture and eight pixels apart, so they never crowd together.
    float lines = 1.0 - _Lines * (0.5 + 0.5 * wave(45.0 * seen.y - time));
    float sweep = fract(0.6 * seen.y - 0.22 * time + 0.3 * seen.x * step(0.7, fract(7.0 * seen.y)) * _Glitch);
    sweep *= sweep;
    sweep *= sweep;
#if defined(BLOCK)
    float near = 1.0 - ramp(-0.5, 5.0, buried);
    float body = _Fill * (0.3 + near * near) * (1.0 - 0.6 * flank);
    float edge = rim(0.08) + 0.15 * near * outline(0.04, vec4(1.0));
#elif defined(TUBE)
    float body = _Fill * (0.35 + 1.8 * glancing * glancing);
    float edge = 0.6 * outline(0.012, vec4(1.0));
#elif defined(BACKDROP)
    float body = 0.8 * _Fill;
    float edge = 0.0;
#else
    float body = _Fill * (1.0 + 2.0 * glancing);
    float edge = rim(0.045);
#endif
    vec3 light = mix(tint.rgb, _AccentColor.rgb, sweep) * body * (1.0 + 1.2 * sweep) * lines + (0.8 * tint.rgb + 0.2) * edge;
    return texel() * vec4(light, tint.a);
}
