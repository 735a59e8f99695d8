vec4 shade()
{
#ifndef SHAPE
    vec2 at = place * vec2(0.5, 0.25);
#else
    vec2 at = place * 0.75;
#endif
    float time = 0.06 * _Speed * sceneTime;
    float blur = fwidth(at.x) + fwidth(at.y);
    at += 0.17 * _Swirl * waves(vec4(at.y + 0.25 * at.x + time, 0.75 * at.x - 0.7 * at.y - 1.3 * time, 0.0, 0.0)).xy;
    vec3 swell = waves(vec4(0.5 * at.x + time, 0.9 * at.y - time, 1.25 * at.x + 1.1 * at.y + 0.6 * time, 0.0)).xyz;
    float heat = resolved(0.5 + dot(swell, vec3(0.2, 0.17, 0.13)), 0.5, 1.2 * blur);
    // Threads of light follow the lines of equal heat.
    float vein = abs(2.0 * fract(4.0 * heat + 2.0 * time) - 1.0);
    vein *= vein;
    vein *= vein;
    vein = resolved(vein * vein, 0.11, 5.0 * blur);
    float hot = heat * heat;
    vec3 glow = _AccentColor.rgb * (0.1 + 1.3 * heat) * (1.0 - 0.7 * hot) + tint.rgb * hot * hot * 1.1;
    return formed(glow + _Veins * vein * mix(1.2 * _AccentColor.rgb, tint.rgb + 0.25, hot));
}
