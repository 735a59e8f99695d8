// knobs: speed, swirl, veins
vec4 shade()
{
#ifndef SHAPE
    vec2 at = place * vec2(0.25, 0.2);
#else
    vec2 at = place * 0.75;
#endif
    float time = 0.06 * knobs.x * sceneTime;
    at += 0.16 * knobs.y * waves(vec4(at.y + 0.5 * at.x + time, at.x - 0.7 * at.y - 1.3 * time, 0.0, 0.0)).xy;
    vec3 swell = waves(vec4(at.x + time, 1.3 * at.y - time, 1.5 * at.x + 0.9 * at.y + 0.6 * time, 0.0)).xyz;
    float heat = 0.5 + dot(swell, vec3(0.19, 0.19, 0.12));
    float blur = 2.0 * (fwidth(at.x) + fwidth(at.y));
    float vein = ramp(0.07, 0.0, abs(heat - 0.62));
    vein = resolved(vein * vein, 0.1, 6.0 * blur);
    heat = resolved(heat, 0.5, blur);
    vec3 glow = mix(accent.rgb * (0.15 + 1.7 * min(heat, 0.5)), tint.rgb, smoothstep(0.42, 1.0, heat));
    return formed(glow + knobs.z * vein * (0.7 * tint.rgb + 0.3));
}
