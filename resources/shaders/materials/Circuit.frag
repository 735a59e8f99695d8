vec4 shade()
{
    // Lanes step aside at 45 degrees, each a little later than its neighbour.
#if defined(BLOCK) || defined(BACKDROP)
    vec2 at = 5.0 * place;
#else
    vec2 at = 8.0 * place;
#endif
    float zigzag = abs(fract((at.y + 0.375 * at.x) / 24.0) - 0.5) * 24.0;
    at.x += clamp(zigzag - 5.25, 0.0, 1.5);
    float blur = fwidth(at.x);
    float lane = floor(at.x);
    float along = at.y / 20.0 + fract(lane * 27.0 / 64.0);
    vec3 dice = randomsOf(vec2(lane, floor(along)), 64);

    vec2 fromEnd = vec2(fract(at.x) - 0.5, abs(fract(along) - 0.5) * 20.0 - 5.0 - 4.4 * dice.y);
    float wire = stroke(fromEnd.x, 0.08, blur) * ramp(-0.2, -0.3, fromEnd.y);
    float pad = stroke(length(fromEnd) - 0.27, 0.08, max(blur, fwidth(at.y)));
    float there = step(dice.x, _Density);
    float copper = resolved(max(wire, pad) * there, 0.12 * _Density, blur);
    float spark = fract(0.5 * fract(along) + dice.z - 0.4 * _Speed * sceneTime);
    spark *= spark;
    spark *= spark;
    spark *= spark * _Pulses * (1.0 - ramp(0.22, 0.5, blur));
    float halo = there * ramp(0.5, 0.0, abs(fromEnd.x)) * ramp(0.4, -0.4, fromEnd.y);
    return formed(_AccentColor.rgb + tint.rgb * (copper * _Traces + 0.3 * halo * spark) + (tint.rgb + 0.45) * copper * spark);
}
