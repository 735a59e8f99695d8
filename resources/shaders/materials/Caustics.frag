vec4 shade()
{
#if defined(BACKDROP)
    vec2 at = place * vec2(0.75, 0.4);
#elif defined(TUBE) || defined(BLOCK)
    vec2 at = place * vec2(0.75, 0.5);
#else
    vec2 at = place * 1.5;
#endif
    float time = 0.1 * _Speed * sceneTime;
    float blur = fwidth(at.x) + fwidth(at.y);
    vec4 bend = waves(vec4(0.7 * at.y + 0.33333 * at.x, 0.66667 * at.x - 0.4 * at.y, 1.7 * at.y - at.x, 1.5 * at.x + at.y) +
                      time * vec4(1.0, -0.8, 1.4, -1.2));
    at += 0.17 * bend.xy + 0.07 * bend.zw;
    // Light gathers along three bent sets of lines, and most where they cross.
    vec3 near = abs(2.0 * fract(vec3(at.x, 0.5 * at.x + 0.87 * at.y, 0.5 * at.x - 0.87 * at.y + 0.5)) - 1.0);
    near *= near;
    near *= near;
    near *= near;
    float web = resolved(dot(near, 0.36 + 0.2 * bend.zwx), 0.12, 2.0 * blur);

    vec2 seen = onScreen();
    float slant = (seen.x - 0.9) / (2.6 - seen.y) + 0.02 * drift;
    vec2 rays = waves(vec4(3.1 * slant + 0.3 * time, 7.7 * slant - 0.4 * time, 0.0, 0.0)).xy;
    float high = ramp(-1.2, 1.0, seen.y);
    float shaft = 0.5 + 0.3 * rays.x + 0.2 * rays.y;
#ifdef BACKDROP
    web *= high * high * high;
#endif
    return formed(_AccentColor.rgb * (0.35 + high) + tint.rgb * (_Web * web + _Shafts * (0.2 + shaft * shaft) * high * high));
}
