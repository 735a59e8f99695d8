vec4 shade()
{
    float across = 16.0 * place.x;
    float lane = floor(across);
    vec3 laneDice = randomsOf(vec2(lane, 0.0), 128);
#ifndef SHAPE
    float along = place.y / 6.0;
#else
    float along = place.y / 1.5;
#endif
    along += laneDice.x + _Speed * sceneTime * (0.1 + 0.4 * laneDice.y);
    vec3 dice = randomsOf(vec2(lane, floor(along)), 128);
    float behind = fract(along);
    float streak = ramp(_Length + 0.02, 0.0, behind) * ramp(0.0, 0.015, behind) * step(dice.x, _Density);
    float blur = fwidth(across);
    float light = stroke(fract(across) - 0.5, (0.06 + 0.2 * dice.y * dice.y) * (0.3 + 0.7 * streak), blur) * streak;
    light = resolved(light, 0.1 * _Length * _Density, max(0.6 * blur, 4.0 * fwidth(place.y / 6.0)));
    float cloud = 0.5 + 0.3 * wave(0.25 * place.x + 0.04 * place.y) + 0.2 * wave(0.625 * place.x - 0.03 * place.y);
    vec3 hue = mix(tint.rgb, _AccentColor.rgb, step(0.6, laneDice.z));
    return formed(_AccentColor.rgb * _Haze * (0.15 + 0.85 * cloud * cloud) + (1.3 * hue + 0.6 * streak * streak) * light);
}
