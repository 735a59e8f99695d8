vec4 shade()
{
    isWindow = true;
    vec2 at = onScreen();
    float perPixel = 360.0 * pixelScale;
#if defined(BACKDROP)
    at += vec2(-0.55, 0.2);
#elif defined(TUBE)
    at.y += 0.14;
#elif defined(SHAPE)
    // Like chrome, each face mirrors its own part of the view.
    at = 0.9 * local + vec2(0.4, 0.3) * normal.xy + vec2(0.0, 0.15);
    perPixel = 1.0 / (fwidth(local.y) + 1e-4);
#endif
    // Below the horizon is water, which shows the same again.
    float water = ramp(0.0, -0.004, at.y);
    float ripple = water * wave(11.0 / (0.55 - min(at.y, 0.0)) + 0.4 * sceneTime + 0.3 * wave(0.8 * at.x));
    at = vec2(at.x + ripple * 0.11 * at.y, abs(at.y));

    vec2 fromSun = at - vec2(0.0, _Sun);
    float away = length(fromSun);
    float low = 1.0 / (1.0 + 9.0 * at.y * at.y + 1.2 * at.y + 0.22 * at.x * at.x);
    float shine = 1.0 / (1.0 + 4.0 * away * away / (_Size + 0.01));
    vec3 sky = mix(_AccentColor.rgb, tint.rgb, vec3(low, low * low, low)) + shine * 0.4 * (tint.rgb + vec3(0.1, 0.2, 0.0));
    vec3 sun = mix(tint.rgb + 0.08, 0.5 * tint.rgb + vec3(0.68, 0.68, 0.45), ramp(-_Size, _Size, fromSun.y));
    sky = mix(sky, sun, clamp((_Size - away) * perPixel, 0.0, 1.0));

    vec3 along = at.x * vec3(0.9, 0.6, 0.4) + drift * vec3(0.04, 0.07, 0.11) + vec3(0.3, 0.55, 0.1);
    vec3 peaks = abs(fract(along) - 0.5) + 0.36 * abs(fract(2.7 * along) - 0.5) + 0.12 * abs(fract(7.3 * along) - 0.5);
    vec3 heights = _Ridges * (peaks * vec3(0.4, 0.45, 0.6) + vec3(0.06, 0.0, -0.06)) * (0.25 + min(abs(at.x), 1.3));
    vec3 land = clamp((heights - at.y) * perPixel, 0.0, 1.0);
    vec3 mist = mix(_AccentColor.rgb, tint.rgb, vec3(0.6, 0.45, 0.55) * low);
    sky = mix(mix(mix(sky, 0.95 * mist, land.x), 0.6 * mist + 0.1 * _AccentColor.rgb, land.y), 0.2 * mist + 0.3 * _AccentColor.rgb, land.z);
    sky = mix(sky, (0.38 + 0.04 * ripple + 0.32 * tint.rgb) * sky + 0.2 * _AccentColor.rgb, water);
#ifdef BACKDROP
    // Haze keeps the land paler than the blocks in front of it.
    sky += (1.0 - sky) * (0.25 * _AccentColor.rgb + 0.07 * tint.rgb);
#endif
#ifdef BLOCK
    sky *= 0.6;
    float frame = 0.5 * rim(0.22);
#else
    float frame = rim(0.055);
#endif
    return formed(sky + _Frame * frame * (0.6 * tint.rgb + 0.4));
}
