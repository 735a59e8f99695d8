vec4 shade()
{
    vec4 pixelsFromEdges = edges / (fwidth(edges) + 1e-6);
    vec4 lines = clamp(_Thickness * pixelScale - pixelsFromEdges + 0.5, 0.0, 1.0) * edgeShares(min(1.0, 1.3 * faintShare()));
    float line = -smallest(-lines) * step(1e-4, _Thickness);
    vec4 base = texel() * tint;
    return vec4(base.rgb, base.a * max(line, _Fill));
}
