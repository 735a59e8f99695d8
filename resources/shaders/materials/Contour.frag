vec4 shade()
{
    // How far in from the rim, where each whole number has an echo.
#if defined(BLOCK)
    float inward = max(buried, 0.0);
#elif defined(TUBE)
    float inward = 7.0 * min(edges.x, edges.z) * (1.0 + 0.35 * wave(0.125 * place.y + 0.25 * place.x));
#elif defined(BACKDROP)
    float inward = 2.0 * abs(place.x + 0.4 * wave(0.125 * place.y) + 0.15 * wave(0.375 * place.y + 0.2 * place.x));
#else
    float inward = 11.0 * smallest(edges);
#endif
    float blur = fwidth(inward);
    float near = ramp(6.5, 0.0, inward);
    near *= near;
    float echo = resolved(stroke(fract(inward - 0.5 * _Speed * sceneTime) - 0.5, 0.04, blur), 0.08, blur);
    float glow = 0.4 * _Glow * near * near;
    echo *= _Echoes * near * ramp(0.0, 0.8, inward);
#ifdef BLOCK
    glow = mix(glow, 0.45 * _Glow * (1.0 - smallest(shore)), flank);
    echo *= 1.0 - flank;
#elif defined(TUBE)
    glow *= near;
#endif
    return texel() * vec4(mix(_AccentColor.rgb + tint.rgb * (glow + echo), 0.85 * tint.rgb + 0.15, rim(_Thickness)), tint.a);
}
